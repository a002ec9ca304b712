"""The concept that a routine's header declares for its actor."""


def test_the_schema_s_names_do_not_clash_with_the_concept_s(load, build):
    schema = """
        kiln: 1
        namespace: demo
        routines:
          Walk:
            vars: {ActorOfWalk_2: i32}
            commands: {go: {actor: i32, to: f32}, turn: {to: bool, Actor: i32}}
            body: "go(1, 2.5); turn(True, 3)"
          ActorOfWalk: {body: pass}
    """
    source = """
        #include <demo/routine/ActorOfWalk.hpp>
        #include <demo/routine/Walk.hpp>
        struct Walker {
          kiln::Status go(int, float) { return kiln::Status::done; }
          kiln::Status turn(bool, int) { return kiln::Status::done; }
        };
        int main() { return demo::routine::Walk{}.step(Walker{}) == kiln::Status::done ? 0 : 1; }
    """
    build(load(schema), source, run=True)
