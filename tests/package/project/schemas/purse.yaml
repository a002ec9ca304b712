kiln: 1

components:
  Purse: {fields: {gold: i32 = 10}}
