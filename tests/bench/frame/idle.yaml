kiln: 1
namespace: idle

systems:
  Nothing: {}

schedules:
  Five: [Nothing, Nothing, Nothing, Nothing, Nothing]
  Ten: [Five, Five]
