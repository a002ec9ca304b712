rat: {}
vampire: {was: bat, damage: 5}
