"""What a routine's header requires of its actor."""


def test_the_schema_s_names_do_not_clash_with_those_of_the_requirements(load, build):
    schema = """
        kiln: 1
        namespace: demo
        routines:
          Walk:
            vars: {check_actor: i32, to: f32}
            commands: {go: {actor: i32, to: f32}, turn: {to: bool, Actor: i32}}
            body: "go(1, 2.5); turn(True, 3)"
    """
    source = """
        #include <demo/routine/Walk.hpp>
        struct Walker {
          kiln::Status go(int, float) { return kiln::Status::done; }
          kiln::Status turn(bool, int) { return kiln::Status::done; }
        };
        int main() { return demo::routine::Walk{}.step(Walker{}) == kiln::Status::done ? 0 : 1; }
    """
    build(load(schema), source, run=True)


def test_an_actor_that_befriends_the_routine_may_keep_its_functions_private(load, build):
    schema = """
        kiln: 1
        namespace: demo
        routines:
          Walk:
            conditions: [rested]
            commands: {go: {steps: i32}}
            body: "if rested(): go(3)"
    """
    source = """
        #include <demo/routine/Walk.hpp>
        class Walker {
         public:
          int walked = 0;

         private:
          friend demo::routine::Walk;
          bool rested() const { return true; }
          kiln::Status go(int steps) {
            walked += steps;
            return kiln::Status::done;
          }
        };
        int main() {
          Walker walker;
          demo::routine::Walk{}.step(walker);
          demo::routine::Walk{}.step(walker, 1.0F);
          return walker.walked == 6 ? 0 : 1;
        }
    """
    build(load(schema), source, run=True)
