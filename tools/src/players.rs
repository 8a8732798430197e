//! The players that a command line can name.

use marabunta::bot::Rung;
use marabunta::bot::evaluation::judge::Evaluator;
use marabunta::bot::evaluation::net::{Net, SMALL};
use marabunta::bot::evaluation::weights::Weights;
use marabunta::bot::level::Skill;
use marabunta::bot::search::{Breadth, Duel, Strategy, breadth};
use std::num::NonZero;

pub const HELP: &str = "A PLAYER is a level, greedy, tenth, quick or glance, and then any of \
    ,small=FILE ,large=FILE ,noise=0.2 ,turn=WIDTHxANSWERED ,passes=SPLITSxWIDTHxANSWERED+... \
    or, for the master, ,work=POSITIONS ,turn=WIDTHxTURNSxREPLY ,racers=SPLITSxCHOICESxTURNS \
    ,looks=DOUBT:WIDTHxTURNSxREPLY+...";

/// A way to play, and the text that named it.
#[derive(Clone)]
pub struct Contestant {
    pub name: String,
    pub skill: Skill<'static>,
}

/// A player with the small net alone.
pub fn with_net(passes: &'static [(usize, Breadth)], turn: Breadth, noise: f32) -> Skill<'static> {
    Skill::passes(Evaluator::Nets(&SMALL, None), passes, turn, noise)
}

/// The net's own opinion of each split and step.
pub fn glance() -> Skill<'static> {
    with_net(&[], breadth(1, 1), 0.0)
}

impl std::str::FromStr for Contestant {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut parts = text.split(',');
        let mut skill = match parts.next().unwrap_or("") {
            "greedy" => Skill::greedy(),
            "quick" => Skill::quick(),
            "glance" => glance(),
            // The expert with a tenth of the work.
            "tenth" => with_net(const { &[(13, breadth(2, 1)), (3, breadth(6, 2))] }, breadth(12, 3), 0.0),
            name => Rung::from_name(name).ok_or(format!("no player is called \"{name}\""))?.skill(),
        };
        for part in parts {
            change(&mut skill, part).map_err(|error| format!("{part}: {error}"))?;
        }
        Ok(Self { name: text.to_string(), skill })
    }
}

fn change(skill: &mut Skill<'static>, option: &str) -> Result<(), crate::Failure> {
    match (option.split_once('='), &mut skill.evaluator, &mut skill.search) {
        (Some(("small", file)), Evaluator::Nets(small, _), _) => *small = net(file)?,
        (Some(("large", file)), Evaluator::Nets(_, large), _) => *large = Some(net(file)?),
        (Some(("work", positions)), _, Strategy::BestFirst(depth)) => depth.work = positions.parse()?,
        (Some(("turn", size)), _, Strategy::BestFirst(depth)) => depth.turn = duel(size)?,
        (Some(("racers", counts)), _, Strategy::BestFirst(depth)) => depth.racers = sizes(counts)?,
        (Some(("looks", looks)), _, Strategy::BestFirst(depth)) => {
            let look = |text: &str| -> Result<_, crate::Failure> {
                let (doubt, size) = text.split_once(':').ok_or("a look needs a doubt")?;
                Ok((doubt.parse()?, duel(size)?))
            };
            depth.looks = looks.split('+').map(look).collect::<Result<Vec<_>, _>>()?.leak();
        }
        (Some(("noise", size)), _, Strategy::Passes(effort)) => effort.noise = size.parse()?,
        (Some(("turn", size)), _, Strategy::Passes(effort)) => {
            effort.turn = sizes(size).map(|[width, answered]| breadth(width, answered))?;
        }
        (Some(("passes", passes)), _, Strategy::Passes(effort)) => {
            let pass = |text| sizes(text).map(|[count, width, answered]| (count, breadth(width, answered)));
            effort.passes = passes.split('+').map(pass).collect::<Result<Vec<_>, _>>()?.leak();
        }
        _ => return Err("this player has no such option".into()),
    }
    Ok(())
}

fn net<const PARTS: usize, const ROWS: usize>(
    file: &str,
) -> Result<&'static Net<PARTS, ROWS>, crate::Failure> {
    Ok(Box::leak(Box::new(Net::new(&Weights::read(&std::fs::read(file)?)?)?)))
}

fn duel(text: &str) -> Result<Duel, crate::Failure> {
    sizes(text).map(|[width, turns, reply]| Duel { width, turns, reply })
}

fn sizes<const N: usize>(text: &str) -> Result<[usize; N], crate::Failure> {
    let sizes = text.split('x').map(|size| size.parse().map(NonZero::get));
    let sizes = sizes.collect::<Result<Vec<usize>, _>>()?;
    sizes.try_into().map_err(|_| format!("\"{text}\" needs {N} sizes").into())
}
