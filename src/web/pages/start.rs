//! classic's start form: the name and, if the link leaves it open, the difficulty.

use crate::game::Mode;
use crate::game::{DEFAULT_MAX, Difficulty};
use crate::web::html;
use crate::web::link::Link;
use crate::web::query::Start;
use crate::wording::{self, Message, Tone, verdicts::ASK_NAME};

pub fn page(start: &Start) -> String {
    let kept = Link::rules(start.rules).hints(start.hints).secret(start.game.as_ref()).hidden_fields();
    let choice = if start.open { difficulties() } else { String::new() };
    let form = format!(
        "<form action=\"?\" class=\"start\">{kept}\n\
         <p><label for=\"name\">{ASK_NAME} <small>Optional</small></label>\n\
         <input id=\"name\" name=\"name\" type=\"text\" autocomplete=\"nickname\" spellcheck=\"false\"></p>\n\
         {choice}<p class=\"row\"><button class=\"button go\">Start the game</button></p>\n</form>\n"
    );
    let game = (Mode::Picking(start.rules.kind), start.rules.max());
    let message = Message::new(Tone::Plain, "Ready to play?", wording::verdicts::how_to_play(start.rules));
    html::end(html::begin(Some(game), &message, &[include_str!("../css/start.css")]) + &form)
}

fn difficulties() -> String {
    let terms = |difficulty: Difficulty| {
        let (max, limit) = difficulty.max_and_limit();
        format!("1 to {} in {}", max.get(), wording::guesses(limit.get()))
    };
    let choices = [
        ("", "No limit", format!("1 to {DEFAULT_MAX}, at your own pace")),
        ("easy", "Easy", terms(Difficulty::Easy)),
        ("hard", "Hard", terms(Difficulty::Hard) + "; takes luck too"),
    ];
    let radios = choices.map(|(value, title, terms)| {
        let checked = if value.is_empty() { " checked" } else { "" };
        format!(
            "<p><label><input type=\"radio\" name=\"difficulty\" value=\"{value}\"{checked}> \
             <span>{title} <small>{terms}</small></span></label></p>\n"
        )
    });
    format!("<fieldset><legend>Difficulty</legend>\n{}</fieldset>\n", radios.concat())
}
