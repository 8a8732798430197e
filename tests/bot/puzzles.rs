//! The mined puzzles, checked against the rules and the judge.

use marabunta::Game;
use marabunta::bot::level::Skill;
use marabunta::bot::puzzle::{Kind, judge, theme, wins};
use marabunta::bot::{Bot, Coach, Rung, Theme};
use marabunta::game::Link;
use marabunta::layout::Layout;
use marabunta::layout::stream::Stream;
use marabunta::rules::{Move, Phase, Position};
use serde_json::Value;
use std::collections::{HashMap, HashSet};

struct Puzzle {
    entry: Value,
    kind: Kind,
    game: Game,
    solution: Vec<Move>,
}

/// Reading a link and playing a solution check every move.
fn puzzles() -> Vec<Puzzle> {
    let entries: Vec<Value> = serde_json::from_str(include_str!("../../puzzles/puzzles.json")).unwrap();
    let read = |entry: Value| {
        let game = Link::read(entry["game"].as_str().unwrap()).unwrap().game;
        let mut solved = game.clone();
        for text in entry["solution"].as_array().unwrap() {
            solved.play(text.as_str().unwrap()).unwrap();
        }
        let solution = solved.moves()[game.moves().len()..].to_vec();
        Puzzle { kind: Kind::from_name(entry["kind"].as_str().unwrap()).unwrap(), entry, game, solution }
    };
    entries.into_iter().map(read).collect()
}

fn greedy(layout: &Layout, position: &Position) -> Vec<Move> {
    Skill::greedy().decide(layout, position, Stream::new(0))
}

fn sample(kind: Kind, count: usize) -> Vec<Puzzle> {
    let mut alike: Vec<_> = puzzles().into_iter().filter(|it| it.kind == kind).collect();
    let stream = &mut Stream::from_text("sample");
    (0..count).map(|_| alike.swap_remove(stream.below(alike.len()))).collect()
}

impl Puzzle {
    fn is_won_by(&self, moves: &[Move]) -> bool {
        let mut game = self.game.clone();
        moves.iter().for_each(|&play| drop(game.play_move(play).unwrap()));
        wins(game.layout(), game.position(), self.game.position().to_move().unwrap())
    }

    fn is_solved_by(&self, coach: &mut Coach, moves: &[Move]) -> bool {
        judge(coach, self.game.position(), self.kind, moves, &self.solution).solved
    }

    fn count(&self, key: &str) -> usize {
        self.entry[key].as_u64().unwrap() as usize
    }
}

#[test]
fn every_puzzle_has_the_engines_theme_and_every_theme_has_puzzles() {
    let all = puzzles();
    let themes: Vec<_> =
        all.iter().map(|it| theme(it.game.layout(), it.game.position(), it.kind, &it.solution)).collect();
    for (puzzle, theme) in all.iter().zip(&themes) {
        assert_eq!(puzzle.entry["theme"], theme.name(), "{}", puzzle.entry["id"]);
    }
    assert!(Theme::ALL.iter().all(|theme| themes.iter().filter(|&it| it == theme).count() >= 20));
}

#[test]
fn there_are_enough_of_every_kind_and_grade_and_no_two_alike() {
    let all = puzzles();
    assert!(all.len() >= 400);
    assert!(all.iter().filter(|it| it.kind == Kind::Finish).count() >= 100);
    assert_eq!(all.iter().map(|it| it.entry["id"].as_str()).collect::<HashSet<_>>().len(), all.len());
    assert_eq!(all.iter().map(|it| it.game.position()).collect::<HashSet<_>>().len(), all.len());
    let grades: HashSet<_> = all.iter().map(|it| (it.kind, it.count("difficulty"))).collect();
    assert_eq!(grades.len(), 12);
    for puzzle in &all {
        let phase = match puzzle.kind {
            Kind::Split => Phase::Split,
            Kind::Choice => Phase::Choose,
            Kind::Finish | Kind::Turn => Phase::Resolve,
        };
        assert_eq!(puzzle.game.position().phase(), phase, "{}", puzzle.entry);
        assert!(puzzle.kind == Kind::Finish || puzzle.entry["margin"].as_f64().unwrap() >= 0.07);
    }
}

#[test]
fn every_finish_is_won_by_its_solution_and_not_by_greed() {
    for puzzle in puzzles().iter().filter(|it| it.kind == Kind::Finish) {
        assert!(puzzle.is_won_by(&puzzle.solution), "{}", puzzle.entry);
        assert!(!puzzle.is_won_by(&greedy(puzzle.game.layout(), puzzle.game.position())), "{}", puzzle.entry);
        assert!(10 * puzzle.count("answers") <= puzzle.count("plays"));
    }
}

#[test]
fn the_master_wins_every_finish() {
    for puzzle in puzzles().iter().filter(|it| it.kind == Kind::Finish) {
        let turn = Bot::new(Rung::MASTER, "").choose_turn(puzzle.game.layout(), puzzle.game.position());
        assert!(puzzle.is_won_by(&turn), "{}", puzzle.entry);
    }
}

/// One way to each end of a turn. It goes depth first and checks every move, so that the miner's search is not its own witness.
fn plays(puzzle: &Puzzle) -> Vec<Vec<Move>> {
    let (layout, start) = (puzzle.game.layout(), *puzzle.game.position());
    let (mut seen, mut open) = (HashMap::new(), vec![(start, Vec::new())]);
    while let Some((position, moves)) = open.pop() {
        if seen.insert(position, moves.clone()).is_none() && position.phase() == Phase::Resolve {
            for play in position.legal_moves(layout).iter() {
                let mut next = position;
                next.play(layout, play).unwrap();
                open.push((next, [&moves[..], &[play]].concat()));
            }
        }
    }
    seen.into_iter().filter(|it| it.0.phase() != Phase::Resolve).map(|it| it.1).collect()
}

#[test]
fn a_sample_of_finishes_is_proved_again() {
    for puzzle in sample(Kind::Finish, 16) {
        let (layout, start, plays) = (puzzle.game.layout(), puzzle.game.position(), plays(&puzzle));
        let won = plays.iter().filter(|moves| wins(layout, &start.after(layout, moves), start.splitter()));
        assert_eq!(
            (plays.len(), won.count()),
            (puzzle.count("plays"), puzzle.count("answers")),
            "{}",
            puzzle.entry
        );
    }
}

#[test]
fn the_judge_accepts_the_counted_answers_whatever_their_moves() {
    for puzzle in sample(Kind::Finish, 3).into_iter().chain(sample(Kind::Turn, 6)) {
        let coach = &mut Coach::new(puzzle.game.layout());
        let solving = plays(&puzzle).iter().filter(|moves| puzzle.is_solved_by(coach, moves)).count();
        assert_eq!(solving, puzzle.count("answers"), "{}", puzzle.entry);
    }
}

#[test]
fn the_judge_refuses_the_greedy_play() {
    for puzzle in Kind::ALL.into_iter().flat_map(|kind| sample(kind, 2)) {
        assert!(
            !puzzle.is_solved_by(
                &mut Coach::new(puzzle.game.layout()),
                &greedy(puzzle.game.layout(), puzzle.game.position())
            ),
            "{}",
            puzzle.entry
        );
    }
}
