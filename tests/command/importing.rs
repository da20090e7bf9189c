use pinbloom_testkit::{assert_says, fixture};

use crate::sandbox::Sandbox;

#[test]
fn a_drawing_becomes_a_level_that_checks_clean_and_is_drawn_in_its_fills() {
    let sandbox = Sandbox::new();
    sandbox.write("fox.svg", fixture("drawings/figma.svg"));
    let run = sandbox.run("import fox.svg --tier Seedling --seed 4", 0);
    assert_says(&run.stderr, "fox.svg: note: left out as having no fill");
    sandbox.run("import fox.svg --tier seedling --seed 4 --out fox.json", 0);
    assert_eq!(sandbox.read("fox.json"), run.stdout);
    assert_eq!(sandbox.run("check --quiet fox.json", 0).stderr, "");
    assert_says(sandbox.run("render fox.json", 0).stdout, "--paint:#f08a3c");

    let again = "import fox.svg --tier seedling --automaton moth --out fox.json";
    assert_says(sandbox.run(again, 1).stderr, "--force");
    sandbox.run(&format!("{again} --force"), 0);
    assert_says(sandbox.read("fox.json"), "\"automaton\": \"moth\"");
}

#[test]
fn the_wrong_kind_of_file_is_named_as_such() {
    let sandbox = Sandbox::new();
    sandbox.write("fox.svg", fixture("drawings/figma.svg"));
    sandbox.write("huge.svg", vec![b' '; 6_000_000]);
    assert_says(sandbox.run("check fox.svg", 1).stderr, "pinbloom import");
    assert_says(sandbox.run("import canopy.json --tier canopy", 1).stderr, "not SVG");
    assert_says(sandbox.run("import huge.svg --tier canopy", 1).stderr, "5 MB");
}
