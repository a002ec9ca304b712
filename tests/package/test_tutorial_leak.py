"""Plants the tutorial's leak in a new project, reads the finding, and cures it."""

from support.manual import blocks


def side_of(diff, signs):
    return "".join(line[1:] for line in diff.splitlines(keepends=True) if line[0] in signs)


def test_the_planted_leak_gives_the_finding_on_the_page(install, make_project, run, tmp_path):
    (diff,) = blocks("docs/tutorial.md", "diff")
    (finding,) = (x for x in blocks("docs/tutorial.md", "text") if x.section == diff.section)
    run(install / "bin/kiln", "new", "leaky", cwd=tmp_path)
    hooks = tmp_path / "leaky/hooks.cpp"
    sound = hooks.read_text()
    project = make_project(tmp_path / "leaky", tmp_path / "leaky/build")
    project.configure(CMAKE_BUILD_TYPE="None")

    hooks.write_text(sound.replace(side_of(diff.text, " -"), side_of(diff.text, " +")))
    project.build()
    played = project.run("game")
    said = run("ctest", "--output-on-failure", status=None, cwd=project.folder)
    assert "4 tests failed" in said
    first_failure = " ".join(said.split("***Failed")[1].split())
    assert "Ball is made whole or not at all" in first_failure
    assert f"failed creations {' '.join(finding.text.split())} Ball" in first_failure

    hooks.write_text(sound)
    project.build()
    assert project.run("game") == played
    assert "100% tests passed" in project.ctest()
