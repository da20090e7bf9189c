use pinbloom_starbloom::game::{Ability, GameController, Level, Objective, Status, simulation};

use super::support::{at, level};

#[test]
fn the_grove_has_numbered_levels_with_every_kind_of_objective_and_reward() {
    let levels = Level::all();
    assert!(levels.len() >= 20);
    assert!((1..).zip(levels).all(|(number, level)| level.number == number));
    let objectives: Vec<_> = levels.iter().flat_map(|level| &level.objectives).collect();
    assert!(objectives.iter().any(|objective| matches!(objective, Objective::Score(_))));
    assert!(objectives.iter().any(|objective| matches!(objective, Objective::Gather(..))));
    assert!(objectives.contains(&&Objective::Cleanse));
    assert!(Ability::ALL.iter().all(|&ability| levels.iter().any(|level| level.reward == ability)));
}

#[test]
fn every_level_is_well_formed_and_has_its_drawing() {
    let drawings = include_str!("../../../../www/starbloom/art/landmarks.svg");
    for level in Level::all() {
        assert!(drawings.contains(&format!("id=\"landmark-{}\"", level.landmark)), "level {}", level.number);
        assert!(level.objectives.iter().all(|&objective| level.wanted(objective) > 0), "level {}", level.number);
        assert_eq!(level.objectives.contains(&Objective::Cleanse), level.blight.len() == 48, "level {}", level.number);
        assert!(level.stars[0] < level.stars[1], "level {}", level.number);
    }
}

#[test]
fn every_recorded_win_replays_to_three_stars() {
    for level in Level::all() {
        let mut game = GameController::new(level);
        for (from, to) in level.recorded_win().unwrap() {
            assert!(game.swap(from, to).is_some(), "level {}", level.number);
        }
        assert_eq!((game.status(), game.stars()), (Status::Won, 3), "level {}", level.number);
    }
}

/// A limit is the fewest moves that reach the target, so rates run a few points over it. 200 games add
/// a standard error of up to 3.5 points.
#[test]
fn fresh_simulated_players_win_about_as_often_as_each_level_intends() {
    std::thread::scope(|scope| {
        for level in Level::all() {
            scope.spawn(move || {
                let rate = simulation::win_rate(level, 5000..5200);
                assert!((level.target - 9..=level.target + 13).contains(&rate), "level {}: {rate}%", level.number);
            });
        }
    });
}

#[test]
fn only_a_valid_swap_spends_a_move_and_the_last_one_ends_the_game() {
    let one_move = Level { moves: 1, ..level(24).clone() };
    let mut game = GameController::new(&one_move);
    assert!(game.swap(at(0, 0), at(6, 5)).is_none());
    assert!(game.use_ability(Ability::Shears, at(0, 0)).is_some());
    assert_eq!((game.status(), game.tally().moves_left), (Status::Playing, 1));
    for valid in [true, false] {
        let (from, to) = simulation::best_move(&game).unwrap();
        assert_eq!(game.swap(from, to).is_some(), valid);
        assert_eq!((game.status(), game.tally().moves_left, game.stars()), (Status::Lost, 0, 0));
    }
    assert!(game.use_ability(Ability::Breeze, at(0, 0)).is_none());
}

#[test]
fn the_last_move_can_win_and_spare_moves_score() {
    let score_with = |moves| {
        let easy = Level { moves, objectives: vec![Objective::Score(60)], ..level(1).clone() };
        let mut game = GameController::new(&easy);
        let (from, to) = simulation::best_move(&game).unwrap();
        game.swap(from, to);
        assert_eq!(game.status(), Status::Won);
        game.tally().score
    };
    assert_eq!(score_with(3) - score_with(1), 500);
}
