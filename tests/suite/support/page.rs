//! A response, read with an HTML parser.

use std::process::Output;

use scraper::{ElementRef, Html, Selector};
use url::form_urlencoded::Serializer;

use super::{holds, masked, numbers_in};

pub struct Page {
    pub status: u16,
    pub headers: Vec<(String, String)>,
    pub body: String,
    pub html: Html,
}

impl Page {
    pub fn new(status: u16, headers: Vec<(String, String)>, body: String) -> Self {
        Self { status, headers, html: Html::parse_document(&body), body }
    }

    /// Insists on what the strictest server needs: Status first, and CRLF throughout.
    pub fn from_cgi(output: &str) -> Self {
        let (head, body) = output.split_once("\r\n\r\n").expect("a blank line after the headers");
        assert!(!head.replace("\r\n", "").contains(['\r', '\n']), "{head:?}");
        let status = head.strip_prefix("Status: ").expect("Status first")[..3].parse().unwrap();
        let headers = head.lines().skip(1).map(|line| line.split_once(": ").unwrap());
        Self::new(status, headers.map(|(name, value)| (name.into(), value.into())).collect(), body.into())
    }

    pub fn from_process(output: Output) -> Self {
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
        Self::from_cgi(&String::from_utf8(output.stdout).unwrap())
    }

    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers.iter().find(|(key, _)| key.eq_ignore_ascii_case(name)).map(|(_, value)| value.as_str())
    }

    pub fn all(&self, selector: &str) -> Vec<ElementRef<'_>> {
        self.html.select(&Selector::parse(selector).unwrap()).collect()
    }

    pub fn texts(&self, selector: &str) -> Vec<String> {
        self.all(selector).iter().map(|element| element.text().collect()).collect()
    }

    /// The text of the one element that matches.
    #[track_caller]
    pub fn text(&self, selector: &str) -> String {
        let mut texts = self.texts(selector);
        assert_eq!(texts.len(), 1, "{selector} in {}", self.body.rsplit("</style>").next().unwrap());
        texts.remove(0)
    }

    #[track_caller]
    pub fn says(&self, phrase: &str) -> &Self {
        let verdict = self.text("#verdict");
        assert!(holds(&verdict, phrase), "expected {phrase:?} in {verdict:?}");
        self
    }

    pub fn outcome(&self) -> &str {
        self.all("#verdict")[0].attr("data-outcome").unwrap()
    }

    #[track_caller]
    pub fn is(&self, outcome: &str) -> &Self {
        assert_eq!(self.outcome(), outcome, "{}", self.text("#verdict"));
        self
    }

    /// highlow's guess.
    pub fn guess(&self) -> u64 {
        self.all("#verdict")[0].attr("data-guess").unwrap().parse().unwrap()
    }

    pub fn values(&self, selector: &str, attribute: &str) -> Vec<&str> {
        self.all(selector).iter().map(|element| element.attr(attribute).unwrap()).collect()
    }

    /// The guesses so far, oldest first: the player's, or highlow's.
    pub fn picks(&self) -> Vec<u64> {
        let listed = numbers_in(&self.texts("ol li b").join(" "));
        let rows = self.texts(".steps tr:has(b) > :first-child, .steps b").join(" ").replace(',', "");
        let mut numbered: Vec<_> = numbers_in(&rows).chunks(2).map(Vec::from).collect();
        numbered.sort();
        if listed.is_empty() { numbered.iter().map(|row| row[1]).collect() } else { listed }
    }

    pub fn board_links(&self) -> usize {
        self.all("#board a").len()
    }

    /// The queries that these links lead to, less those that only scroll.
    pub fn links(&self, selector: &str) -> Vec<String> {
        self.all(selector)
            .into_iter()
            .filter(|link| !link.attr("href").unwrap().starts_with('#'))
            .map(query_of)
            .collect()
    }

    /// The query of the link with exactly this text.
    #[track_caller]
    pub fn link(&self, text: &str) -> String {
        let link = self.all("a").into_iter().find(|link| link.text().collect::<String>() == text);
        query_of(link.unwrap_or_else(|| panic!("no link {text:?} in {}", self.text("body"))))
    }

    /// The query of the address that the page's form is posted to.
    #[track_caller]
    pub fn action(&self) -> String {
        self.values("form[method=post]", "action")[0].strip_prefix('?').expect("only a query").to_owned()
    }

    /// The query or the body that a browser sends for the page's form, with these fields filled in. A value goes to
    /// the radio button or the button that has it, or else to the text field. With no button named, the first is pressed.
    #[track_caller]
    pub fn submit(&self, filled: &[(&str, &str)]) -> String {
        let buttons = self.all("form button");
        let buttons: Vec<_> = buttons.iter().map(|button| button.attr("name").zip(button.attr("value"))).collect();
        let (pressed, filled): (Vec<_>, Vec<_>) = filled.iter().partition(|&&field| buttons.contains(&Some(field)));
        let has = |selector: String| !self.all(&format!("form input{selector}")).is_empty();
        let (tapped, typed): (Vec<_>, Vec<_>) =
            filled.iter().partition(|(name, value)| has(format!("[type=radio][name={name}][value={value:?}]")));
        assert!(typed.iter().all(|(name, _)| has(format!("[type=text][name={name}]"))), "no field for {typed:?}");

        let mut query = Serializer::new(String::new());
        for input in self.all("form input[name]") {
            let (name, value) = (input.attr("name").unwrap(), input.attr("value"));
            let given =
                |among: &[(&str, &str)]| among.iter().find(|field| field.0 == name).map(|field| field.1.to_owned());
            let sent = match input.attr("type").unwrap() {
                "radio" if given(&tapped).is_some() => given(&tapped).filter(|tapped| Some(tapped.as_str()) == value),
                "radio" => input.attr("checked").and(value).map(String::from),
                "text" => given(&typed).or(value.map(String::from)),
                _ => value.map(String::from),
            };
            query.extend_pairs(sent.map(|sent| (name, sent)));
        }
        query.extend_pairs(pressed.first().copied().or(buttons.first().copied().flatten())).finish()
    }

    /// The secret of a game in progress, unmasked.
    #[track_caller]
    pub fn secret(&self) -> u64 {
        self.all("input[name=secret]")[0].attr("value").unwrap().parse::<u64>().unwrap() / masked(1)
    }

    #[track_caller]
    pub fn meta(&self, name: &str) -> &str {
        self.all(&format!("meta[name='{name}'], meta[property='{name}']"))[0].attr("content").unwrap()
    }
}

fn query_of(link: ElementRef) -> String {
    link.attr("href").unwrap().strip_prefix('?').expect("a link that is only a query").to_owned()
}
