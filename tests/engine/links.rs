//! Links.

use crate::random::{self, Random};
use crate::table::{Table, setup};
use marabunta::game::Link;
use marabunta::{Code, Game, Setup};
use serde_json::json;

/// The round of the record in docs/formats.md, on the built-in layouts.
const LINK: &str = "100G000011001594295A3or5Kv";

#[track_caller]
fn reason(text: &str) -> &'static str {
    let error = Link::read(text).unwrap_err();
    assert_eq!(error.code, Code::BadRecord);
    error.reason
}

/// A link with a right length and checksum around any body, made as docs/formats.md says.
fn framed(version: char, body: &str) -> String {
    let digits: Vec<char> = ('0'..='9').chain('A'..='Z').chain('a'..='z').collect();
    let number = |value: usize, width: u32| -> String {
        (0..width).rev().map(|place| digits[value / 62usize.pow(place) % 62]).collect()
    };
    let checksum = crc32fast::hash(format!("{version}{body}").as_bytes());
    format!("{version}{}{body}{}", number(body.len(), 3), number(checksum as usize, 6))
}

#[test]
fn a_link_holds_the_whole_game_in_letters_and_digits() {
    for seed in 5000..5200 {
        let game = random::game(seed, |_| {});
        let stop_at =
            [None, Some(0), Some(game.moves().len() / 2), Some(game.moves().len())][seed as usize % 4];
        let text = Link::write(&game, stop_at);
        assert!(text.bytes().all(|byte| byte.is_ascii_alphanumeric()), "{text}");
        let link = Link::read(&text).unwrap();
        assert_eq!((link.game.save_without_seed(), link.stop_at), (game.save_without_seed(), stop_at));
    }
}

#[test]
fn the_seed_leaves_no_trace() {
    assert_eq!(
        Link::write(&Game::new(Setup::default()), None),
        Link::write(&Game::new(Setup::default()), None)
    );
}

#[test]
fn a_link_to_built_in_layouts_reads_as_it_did() {
    let record = Link::read(LINK).unwrap().game.save_without_seed();
    let setup = r#""setup":{"map":"basic","sheet":"basic","first":"red"}"#;
    let moves = r#""moves":["roll 2 totem crate 0 1 3 white-0","split blue pink","take rest","use slate"]"#;
    assert_eq!(record, format!(r#"{{"format":1,{setup},{moves}}}"#));
}

#[test]
fn a_usual_game_fits_in_600_characters_with_its_address() {
    let address = "https://www.boardgame-club.example/games/marabunta/index.html#g=";
    for side in ["basic", "advanced"] {
        let length = |seed: u64| {
            let names = json!({ "red": "Małgorzata", "blue": "Christopher" });
            let setup = json!({ "map": side, "sheet": side, "names": names, "seed": seed.to_string() });
            address.len() + Link::write(&Random::new(seed).play_out(&setup, |_| {}), Some(50)).len()
        };
        let lengths: Vec<usize> = (0..50).map(length).collect();
        assert!(lengths.iter().filter(|&&length| length <= 600).count() >= 48, "{lengths:?}");
    }
}

#[test]
fn sixty_rounds_on_the_largest_layouts_with_the_longest_names_fit_in_a_link() {
    let mut setup = setup(&[(6, "plus-3"); 10]);
    setup["map"] = json!({ "name": "🐜".repeat(100), "rows": vec![". . . . . . . . B* G O P S Y B B"; 16] });
    setup["sheet"]["name"] = json!("🐜".repeat(100));
    setup["names"] = json!({ "red": "🐜".repeat(40), "blue": "🐜".repeat(40) });
    let mut table = Table::with_setup(&setup);
    table.pass_until_round(8);
    for _ in 8..=60 {
        table.deal("1 1 1 1 1 1 cupcake-cross");
        for item in ["blue", "green", "orange", "pink", "slate", "tile"] {
            table.play(&format!("use {item}, skip"));
        }
    }
    let game = &table.finish_round().0.game;
    let link = Link::read(&Link::write(game, Some(usize::MAX))).unwrap();
    assert_eq!(
        (link.game.save_without_seed(), link.stop_at),
        (game.save_without_seed(), Some(game.moves().len()))
    );
}

#[test]
fn a_link_cut_anywhere_says_that_it_is_cut() {
    let text = Link::write(&random::game(1, |_| {}), None);
    for length in 0..text.len() {
        assert_eq!(reason(&text[..length]), "linkCut");
    }
    assert_eq!(reason(&format!("{}…", &text[..40])), "linkCut");
}

#[test]
fn a_link_with_any_one_character_changed_says_that_it_is_altered() {
    let text = Link::write(&random::game(1, |_| {}), None);
    for place in 0..text.len() {
        for other in ('0'..='9').chain('A'..='Z').chain('a'..='z').map(String::from) {
            let mut changed = text.clone();
            changed.replace_range(place..=place, &other);
            assert!(changed == text || reason(&changed) == "linkAltered", "{changed}");
        }
    }
    for changed in [format!("{text}0"), format!("{}x{}", &text[..9], &text[9..]), "thisIsNoLinkAtAll".into()]
    {
        assert_eq!(reason(&changed), "linkAltered");
    }
}

#[test]
fn what_mail_and_chat_do_to_a_link_is_forgiven() {
    let (start, end) = LINK.split_at(9);
    let encoded: String = LINK.bytes().map(|byte| format!("%{byte:02X}")).collect();
    let after =
        [").\r\n", ">", "%3E", "”", "%E2%80%9D", "?utm_source=x", "&amp;a=1", "#top", " and more", "%"];
    let within = ["\r\n", "\n> ", "=\r\n", "%20", "%0D%0A", "%2520", "\u{ad}", "%E2%80%8B"];
    let arrived = (after.iter().map(|junk| format!(" {LINK}{junk}")))
        .chain(within.iter().map(|gap| format!("{start}{gap}{end}")))
        .chain([encoded]);
    for text in arrived {
        assert_eq!(Link::write(&Link::read(&text).unwrap().game, None), LINK, "{text}");
    }
    assert_eq!(reason(&format!("{start}?utm_source={}", "x".repeat(50))), "linkCut");
    assert_eq!(reason(&format!("{start}\n{}>", end.replace('A', "B"))), "linkAltered");
}

#[test]
fn a_link_keeps_who_is_a_bot_and_is_of_version_1_when_nobody_is() {
    let through_link = |moves: &[&str], bots| {
        let record =
            json!({ "format": 2, "setup": {}, "moves": moves, "meta": { "date": "x", "bots": bots } });
        let text = Link::write(&Game::load(&record.to_string()).unwrap(), None);
        let kept: serde_json::Value = serde_json::from_str(&Link::read(&text).unwrap().game.save()).unwrap();
        assert_eq!(kept["moves"], json!(moves));
        (text[..1].to_string(), kept["meta"].clone())
    };
    let both = json!({ "red": 10, "blue": "expert" });
    assert_eq!(
        through_link(&[], json!({ "red": "10", "blue": " Expert" })),
        ("3".into(), json!({ "bots": both }))
    );
    assert_eq!(through_link(&["resign red"], both.clone()), ("4".into(), json!({ "bots": both })));
    for nobody in [json!({}), json!({ "blue": "human", "red": 11 }), json!("easy")] {
        assert_eq!(through_link(&[], nobody), ("1".into(), json!(null)));
    }
    assert_eq!(reason(&framed('3', "000011000G")), "linkAltered");
}

#[test]
fn a_link_keeps_the_date_and_the_kind_of_game() {
    let through_link = |meta| {
        let record = json!({ "format": 2, "setup": {}, "moves": ["resign red"], "meta": meta });
        let text = Link::write(&Game::load(&record.to_string()).unwrap(), None);
        let kept: serde_json::Value = serde_json::from_str(&Link::read(&text).unwrap().game.save()).unwrap();
        (text[..1].to_string(), kept["meta"].clone())
    };
    let all = json!({ "date": "2026-01-05", "strict": true, "realDice": true, "claimed": true, "bots": { "red": 3 } });
    assert_eq!(through_link(all.clone()), ("8".into(), all));
    assert_eq!(through_link(json!({ "strict": true, "id": "a" })), ("6".into(), json!({ "strict": true })));
    for date in ["Friday", "2026-1-5", "20260105", "+026-01-05", "12026-01-05", "0000-00-00"] {
        assert_eq!(through_link(json!({ "date": date, "strict": 1 })), ("2".into(), json!(null)));
    }
    assert_eq!(reason(&framed('5', "000011000800000")), "linkAltered");
}

#[test]
fn a_newer_version_is_told_from_damage() {
    assert_eq!(framed('1', &LINK[4..LINK.len() - 6]), LINK);
    assert_eq!(reason(&framed('9', "whateverComesNext")), "newerFormat");
}

#[test]
fn a_right_checksum_does_not_get_nonsense_past_the_checks() {
    let sheet = |rest: &str| format!("00001000{rest}00");
    assert!(Link::read(&framed('1', "00001100")).is_ok());
    assert!(Link::read(&framed('1', &sheet("100"))).is_ok());
    for body in [
        "".into(),
        "20001100".into(),                         // a third player
        "00003100".into(),                         // a third side
        "00001102".into(),                         // a stop past the last move
        "00001100D".into(),                        // `end` before the roll
        "00001100z".into(),                        // the code of no move
        "000011001zzz".into(),                     // a ninth tile
        "00101Qzzzz01100".into(),                  // no character
        format!("0010f{}01100", "a".repeat(41)),   // a long name
        "00000001K100".into(),                     // a map of one cell
        format!("0000000{}K100", "1".repeat(300)), // a wide map
        sheet("000"),                              // no anthill
        sheet("11A0"),                             // a cupcake worth 10
        sheet("10170"),                            // seven crates
    ] {
        assert_eq!(reason(&framed('1', &body)), "linkAltered", "{body}");
    }
}

#[test]
fn an_over_long_link_is_refused_unread() {
    assert_eq!(reason(&"1".repeat(10_001)), "tooLarge");
}
