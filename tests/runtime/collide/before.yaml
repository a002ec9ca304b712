kiln: 1
namespace: before
flags: [First]
resources:
  Extra: {fields: {value: i32}}
