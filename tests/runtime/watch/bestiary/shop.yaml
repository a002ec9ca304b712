potion: {title: "A potion whose name is too long to lie inside its string", prices: [10, 25]}
nothing:
