kiln: 1
namespace: life

routines:
  Life:
    doc: Conway's Life on a field of 11 by 16 cells, one generation a step.
    vars: {x: i32, y: i32, dx: i32, dy: i32, around: i32}
    conditions: {alive: {x: i32, y: i32}}
    commands: {set_next: {x: i32, y: i32, lives: bool}, show_next: {}}
    body: |
      while True:
          y = 0
          while y < 16:
              x = 0
              while x < 11:
                  around = 0
                  dy = -1
                  while dy <= 1:
                      dx = -1
                      while dx <= 1:
                          if (dx != 0 or dy != 0) and alive(x + dx, y + dy):
                              around += 1
                          dx += 1
                      dy += 1
                  set_next(x, y, around == 3 or around == 2 and alive(x, y))
                  x += 1
              y += 1
          show_next()
          wait(1)
