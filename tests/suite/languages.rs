//! The catalogues, and which language answers.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};
use icu_plurals::PluralRules;

use crate::support::{LANGUAGES, Page, S42, formatcp, get, get_with, render};

fn catalogue(code: &str) -> (String, BTreeMap<String, Pattern<String>>) {
    let text =
        std::fs::read_to_string(format!("{}/src/wording/catalogues/{code}.ftl", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let entries = fluent_syntax::parser::parse(text.clone()).unwrap().body.into_iter();
    let messages = entries.filter_map(|entry| if let Entry::Message(message) = entry { Some(message) } else { None });
    (text, messages.map(|message| (message.id.name, message.value.unwrap())).collect())
}

/// The arguments that each plural form shows. A message with no forms has one, called "".
fn forms(pattern: &Pattern<String>) -> BTreeMap<String, BTreeSet<String>> {
    let mut shown = BTreeSet::new();
    for element in &pattern.elements {
        match element {
            PatternElement::Placeable { expression: Expression::Select { variants, .. } } => {
                let form = |key: &VariantKey<String>| match key {
                    VariantKey::Identifier { name } | VariantKey::NumberLiteral { value: name } => name.clone(),
                };
                return variants.iter().map(|one| (form(&one.key), forms(&one.value).remove("").unwrap())).collect();
            }
            PatternElement::Placeable {
                expression: Expression::Inline(InlineExpression::VariableReference { id }),
            } => {
                shown.insert(id.name.clone());
            }
            _ => {}
        }
    }
    BTreeMap::from([(String::new(), shown)])
}

#[test]
fn every_shipped_language_has_every_message_plural_form_and_argument() {
    let (_, english) = catalogue("en");
    for code in LANGUAGES {
        let (text, messages) = catalogue(code);
        assert!(code == "en" || text.contains("Model-translated, and not yet read by a native speaker"), "{code}");
        assert_eq!(Vec::from_iter(messages.keys()), Vec::from_iter(english.keys()), "{code}");
        // How many of the counts that a game can have take each form.
        let rules = PluralRules::try_new_cardinal(code.parse::<icu_locale_core::Locale>().unwrap().into()).unwrap();
        let mut needed = BTreeMap::new();
        for count in 0..=1000_u64 {
            *needed.entry(format!("{:?}", rules.category_for(count)).to_lowercase()).or_insert(0) += 1;
        }
        for (id, pattern) in &english {
            let (model, own) = (forms(pattern), forms(&messages[id]));
            if model.len() > 1 && needed.len() > 1 {
                assert!(needed.keys().all(|form| own.contains_key(form)), "{code} {id} lacks a form of {needed:?}");
            }
            for (form, mut shown) in own {
                // A form for one number alone may say it in a word.
                shown.extend((needed.get(&form) == Some(&1)).then(|| "count".to_owned()));
                assert_eq!(&shown, model.values().next().unwrap(), "{code} {id} {form}");
            }
        }
    }
}

#[test]
fn the_link_wins_then_the_header_then_english() {
    for (header, code) in [
        ("de-DE,de;q=0.9,en;q=0.8", "de"),
        ("en-GB,en;q=0.9,fr;q=0.8", "en"),
        ("fr;q=0, es;q=0.4", "es"),
        ("fr;q=0", "en"),
        ("en;q=0.2, ja;q=0.8", "ja"),
        ("es-419;q=0.8", "es"),
        ("FR-ca", "fr"),
        ("pt-PT", "pt"),
        ("zh-CN,zh;q=0.9", "zh"),
        ("sv, de;q=0.5", "de"),
        ("uk,\tar", "uk"),
        ("ar", "ar"),
        ("*", "en"),
        (";;q=,-", "en"),
        ("", "en"),
    ] {
        for (query, code) in [("", code), ("lang=xx", code), ("lang=HI", "hi"), ("secret=1", code)] {
            let page = get_with(&[("HTTP_ACCEPT_LANGUAGE", header)], query);
            assert_eq!(
                [page.header("Content-Language"), page.header("Vary")],
                [Some(code), Some("Accept-Language")],
                "{header}"
            );
            assert_eq!(
                [page.values("html", "lang")[0], page.values("html", "dir")[0]],
                [code, if code == "ar" { "rtl" } else { "ltr" }]
            );
            assert!(page.links("a").iter().all(|link| link.contains("lang=") == (query == "lang=HI")));
        }
    }
}

const PAGES: [&str; 16] = [
    "page=invite&each=1",
    "page=ask&each=1",
    formatcp!("sent=1&{S42}&pick=42"),
    "page=setup&game=highlow",
    "limit=3&hints=1&day=2026-12-25&beat=2&coached=1&secret=310590&pick=50",
    formatcp!("{S42}&picked=50,51,49,30,40,41,42"),
    formatcp!("game=classic&name=&limit=2&helped=1&{S42}&picked=50,60"),
    formatcp!("quit=1&{S42}"),
    "game=classic",
    formatcp!("game=classic&sent=1&{S42}"),
    "page=setup&range=other&max=5000&choose=34510&typed=1",
    formatcp!("page=invite&beat=lost&{S42}"),
    "page=result&beat=3&score=4&helped=1",
    "game=highlow",
    "game=highlow&answers=hl",
    "game=highlow&answers=lhhhhh",
];

#[test]
fn choosing_a_language_keeps_the_page_and_follows_the_player() {
    for query in PAGES {
        let list = render(&render(query).links("a[href^='?languages']")[0]);
        assert_eq!(list.values("#languages a", "lang"), LANGUAGES);
        assert_eq!(render(list.link("Back")).body, render(query).body, "{query}");
        let chosen = render(list.link("Українська"));
        assert_eq!(chosen.body, render(format!("lang=uk&{query}")).body, "{query}");
        assert!(chosen.links("a:not(#share a)").iter().all(|link| link.contains("lang=uk")), "{query}");
        assert!(chosen.all("form").is_empty() || chosen.submit(&[]).contains("lang=uk"));
        // A friend's own browser decides.
        assert!(!chosen.texts("#share").concat().contains("lang=") && chosen.all("#share a[href*=lang]").is_empty());
    }
    for game in [&format!("{S42}&pick=50"), &format!("game=classic&{S42}&pick=50"), "game=highlow&answers=h"] {
        let list = render(render(game).link("Language"));
        assert_eq!(list.links("nav [aria-current]"), [list.link("Back")]);
    }
    let drawn = get("");
    assert_eq!(get(&get(&drawn.link("Language")).link("Deutsch")).secret(), drawn.secret());
    assert!(render(format!("page=invite&lang=de&{S42}")).text("#address").contains("lang=de"));
}

#[test]
fn a_broken_link_stays_broken_in_the_language_that_is_chosen() {
    for query in [
        "page=invite&beat=5",
        "lang=en&game=classic&secret=14494",
        "name=A&name=B",
        formatcp!("max=20&{S42}"),
        "game=highlow&answers=%22%3Cb%3E%26x&%3C%26=1",
        "page=result&beat=3",
    ] {
        let list = render(render(query).link("Language"));
        assert_eq!(render(list.link("Back")).text("main"), render(query).text("main"), "{query}");
        let (chosen, expected) =
            (render(list.link("Українська")), render(format!("lang=uk&{}", query.replace("lang=en", ""))));
        assert_eq!((chosen.status, chosen.text("main")), (400, expected.text("main")), "{query}");
    }
    assert!(render("x".repeat(9000)).says("too long").all(".globe").is_empty());
}

#[test]
fn no_template_holds_english() {
    for query in PAGES {
        let page = render(format!("lang=ja&{query}"));
        let labels =
            page.values("[aria-label]", "aria-label").concat() + page.meta("og:title") + page.meta("description");
        let text = page.texts(".address").iter().fold(page.text("body"), |text, address| text.replace(address, ""));
        let latin: String = (text + &labels + &page.text("title")).chars().filter(char::is_ascii_lowercase).collect();
        assert_eq!(latin, "", "{query}");
    }
}

#[test]
fn japanese_and_chinese_have_no_space_between_sentences_and_lists_have_their_own_commas() {
    for code in ["ja", "zh"] {
        for query in PAGES {
            for text in render(format!("lang={code}&{query}")).texts("title, p:not(:has(label)), label small, strong") {
                assert!(
                    ["。 ", "！ ", "？ ", "： "].iter().all(|gap| !text.replace(" · ", "").contains(gap)),
                    "{text}"
                );
            }
        }
    }
    for (code, list) in [("en", "warmer, classic"), ("ja", "warmer、classic"), ("ar", "warmer، classic")] {
        render(format!("lang={code}&game=chess")).says(list);
    }
}

#[test]
fn opposites_are_never_swapped() {
    // Each language's stems for bigger and smaller, then for warmer and colder.
    for (code, [big, small], [warm, cold]) in [
        ("en", ["high", "low"], ["warmer", "colder"]),
        ("ar", ["أكبر", "أصغر"], ["حار", "بارد"]),
        ("de", ["gr", "klein"], ["wärmer", "kälter"]),
        ("es", ["alto|mayor", "bajo|menor"], ["Más caliente", "Más frío"]),
        ("fr", ["grand", "petit"], ["chauffes", "refroidis"]),
        ("hi", ["बड़ी", "छोटी"], ["पास!", "पास नहीं"]),
        ("ja", ["大き", "小さ"], ["近づいた", "近づいてない"]),
        ("pt", ["lto|maior", "aixo|menor"], ["esquentando", "esfriando"]),
        ("uk", ["багато|більше|велике", "мало|менше|мале"], ["Тепліше", "Холодніше"]),
        ("zh", ["大", "小"], ["更近了", "没有更近"]),
    ] {
        let text = |query: &str, selector: &str| render(format!("lang={code}&{S42}&{query}")).texts(selector).remove(0);
        let has = |text: &str, stems: &str| stems.split('|').any(|stem| text.contains(stem));
        for (text, right, wrong) in [
            (text("game=classic&pick=50", "#verdict strong"), big, small),
            (text("game=classic&pick=50", "#verdict span"), small, big),
            (text("game=classic&pick=5", "#verdict strong"), small, big),
            (text("game=classic&pick=5", "#verdict span"), big, small),
            (text("game=highlow&answers=", "[accesskey=h]"), big, small),
            (text("game=highlow&answers=", "[accesskey=l]"), small, big),
            (text("game=highlow&max=1&answers=h", "#verdict"), big, "\0"),
            (text("game=highlow&max=1&answers=l", "#verdict"), small, "\0"),
            (text("last=50&pick=41", "#verdict strong"), warm, cold),
            (text("last=41&pick=50", "#verdict strong"), cold, warm),
        ] {
            assert!(has(&text, right) && !has(&text, wrong), "{code}: {text}");
        }
    }
}

#[test]
fn what_was_once_misread_names_its_subject() {
    for (code, query, selector, words) in [
        ("ar", "pick=90", "#verdict", "أقرب إلى عددي من 90"),
        ("ar", "last=90&pick=80", "#verdict", "80 أقرب إلى عددي من 90"),
        ("ar", "game=highlow&answers=h", ".steps .signed", "أكبر من اللازم"),
        ("de", "game=classic&picked=2,42", ".example", "Bevor du die 2 gewählt hast"),
        ("es", "game=classic&picked=50,60,42", ".wasted", "descartado"),
        ("ar", "game=classic&picked=50,60,42", ".wasted", "مستبعد سابقًا"),
        ("en", "game=classic&picked=50,60,42", ".example", "the number 60"),
        ("fr", "game=highlow&max=2&answers=", "#verdict", "de 1 à 2"),
        ("zh", "game=highlow&max=2&answers=", "#verdict", "从 1 到 2"),
        ("hi", "last=100&pick=99", "#verdict strong", "ज़्यादा पास"),
        ("hi", "game=classic&pick=90", "#verdict strong", "तुम्हारी संख्या"),
        ("es", "last=100&pick=99", "#verdict strong", "Más caliente"),
        ("pt", "last=100&pick=99", "li.warmer", "mais quente"),
        ("fr", "game=classic&hints=1&picked=41,43", "#coach", "le nombre 42"),
        ("pt", "game=highlow&max=1&answers=h", "main", "sobre o 1"),
        ("hi", "last=100&pick=99", "li.warmer", "पहले से"),
        ("hi", "pick=42", ".opening", "उस समय 100 संख्याएँ बाकी थीं"),
        ("de", "game=classic&picked=10,42", "th.left", "Mögliche Zahlen"),
        ("uk", "game=classic&picked=10,42", "th.left", "Можливі числа"),
        ("hi", "game=classic&picked=50,60,42", ".example", "सुरागों से संख्या 60"),
        ("uk", "game=classic&picked=10,42", ".rule", "в центрі"),
        ("uk", "quit=1&picked=1,2,3", ".example", "після них лишилося 97"),
        ("zh", "game=classic&picked=50,60,42", ".example", "正中间的数是 25"),
        ("ar", "pick=42", ".opening", "الأعداد الباقية"),
        ("en", "game=classic&name=", "#verdict", "if your guess is too high or too low"),
        ("en", "game=highlow&max=2&answers=", "#verdict", "I aim for the middle of 1 to 2"),
    ] {
        let text = render(format!("lang={code}&{S42}&{query}")).text(selector);
        assert!(text.contains(words), "{text}");
    }
}

#[test]
fn plurals_and_digit_groups_are_the_languages_own_and_are_read_back() {
    let left = |code: &str, limit: u64| render(format!("lang={code}&limit={limit}")).text(".countdown");
    assert_eq!(
        [1, 3, 11, 21].map(|limit| left("uk", limit)),
        ["Ще 1 спроба.", "Ще 3 спроби.", "Ще 11 спроб.", "Ще 21 спроба."]
    );
    assert_eq!([2, 3, 11].map(|limit| left("ar", limit)), ["بقيت محاولتان.", "بقيت 3 محاولات.", "بقيت 11 محاولة."]);
    assert!(render("lang=hi&game=classic&max=3&secret=34510&pick=1").text(".example").contains("1 संख्या बचती।"));
    let heading = |code: &str, max: &str| render(format!("lang={code}&game=highlow&max={max}")).text("h1 small");
    for (code, written) in [("de", "250.000"), ("hi", "2,50,000"), ("fr", "250\u{202F}000"), ("ar", "250,000")] {
        assert!(heading(code, "250000").ends_with(written), "{code}");
    }
    for code in LANGUAGES {
        for max in [10_000, 250_000, 123_456_789, u64::MAX] {
            let shown = heading(code, &max.to_string());
            let written = shown.rsplit([' ', '〜']).next().unwrap();
            assert!(written.len() > max.to_string().len(), "{code}: {written}");
            assert_eq!(heading(code, written), shown);
        }
    }
}

#[test]
fn a_name_cannot_turn_the_title_around() {
    let title = |query: &str| Page::text(&render(query), "title");
    assert!(title("name=ليلى").contains("Hello, \u{2068}ليلى\u{2069}!"));
    assert!(title("lang=ar&name=Al").contains("\u{2068}Al\u{2069}"));
    assert!(title("name=Zoë").contains("Hello, Zoë!"));
}
