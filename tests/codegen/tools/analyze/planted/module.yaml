# What a module offers and this program does not use is no finding.
kiln: 1
namespace: offered
flags: [Spare]
components:
  Extra: {fields: {value: i32}}
