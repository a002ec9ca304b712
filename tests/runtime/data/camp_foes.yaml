bat: {damage: 2}
rat: {}
wolf: {damage: 9}
