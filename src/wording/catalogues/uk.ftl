### Ukrainian. Model-translated, and not yet read by a native speaker.
### The notes for translators are in en.ftl.

## The language itself

language-name = Українська
language-direction = ltr
list-comma = ,{" "}

## Around every page

site = Вгадай число
description = Три гри на вгадування чисел і тренер, який показує, як перемогти.
title-warmer = Тепло чи холодно
title-classic = Більше чи менше
title-highlow = Загадай число
you-guess = Вгадуєш ти
i-guess = Вгадую я
menu = Ігри
today = Число дня
set-up = Створити гру
leave-set-game = Вийти з гри, яку створили для тебе
languages = Мова
back = Назад
range = від { $from } до { $to }
at-most = { $count ->
    [one] щонайбільше { $count } спроба
    [few] щонайбільше { $count } спроби
   *[many] щонайбільше { $count } спроб
}
set-for-you = Для тебе
sent-by-friend = Виклик
daily = Число дня

## The start of a game in which the player guesses

start = Вгадай моє число!
hello-name = Привіт, { $name }!
choose-a-number = Обери число від 1 до { $max }.
rule-warmer = Тепліше — це ближче до мого числа, ніж минула спроба. Холодніше — не ближче.
rule-classic = Я скажу, чи твоє число завелике, чи замале.
may-need-luck = Спроб так мало, що для перемоги може знадобитися удача.
guesses-left = { $count ->
    [one] Ще { $count } спроба.
    [few] Ще { $count } спроби.
   *[many] Ще { $count } спроб.
}

## Clues

miss = Ні, не воно.
miss-detail = Спробуй підійти ближче, ніж { $guess }.
warmer = Тепліше!
warmer-detail = { $guess } ближче, ніж { $last }.
colder = Холодніше.
colder-detail = { $guess } не ближче, ніж { $last }.
too-high = Твоє число завелике.
too-high-detail = Моє число менше за { $guess }.
too-low = Твоє число замале.
too-low-detail = Моє число більше за { $guess }.
guess-again = Спробуй ще.

## The same clues after a guess in a list

label-correct = вгадано
label-miss = не воно
label-warmer = тепліше
label-colder = холодніше
label-too-high = завелике
label-too-low = замале
mark-high = вел.
mark-low = мале

## A guess that does not count

blank = Тут порожньо.
not-a-number = Не розумію цього числа.
use-digits = Спробуй ще раз, цифрами.
fraction = Лише цілі числа.
out-of-range = Такого числа в грі немає.
repeat = Число { $guess } уже було.
choose-another = Обери інше число.
did-not-count = Ця спроба не рахується.

## The end

won = Вгадано!
well-done = Чудово!
well-done-name = Чудово, { $name }!
you-found = { $count ->
    [one] Число { $number } знайдено за { $count } спробу.
    [few] Число { $number } знайдено за { $count } спроби.
   *[many] Число { $number } знайдено за { $count } спроб.
}
you-had-hints = У тебе були підказки.
out-of-guesses = Спроби скінчилися.
gave-up = Здаєшся? Гаразд.
nice-try = Не сумуй!
nice-try-name = Не сумуй, { $name }!
my-number-was = Моє число — { $number }.
game-over = Гру закінчено.

## The board and its buttons

board = Числа
cell-ruled-out = { $number }, не підходить
cell-suggested = { $number }, порада тренера
cell-secret = моє число
tap-or-type = Торкнися числа або введи його
type-a-guess = Введи число
guess-button = Вгадати
your-guesses = Твої спроби
show-hints = Показати підказки
hide-hints = Сховати підказки
new-game = Нова гра
give-up = Здатися
play-again = Грати ще
change-difficulty = Змінити рівень

## Hints

coach = Тренер:
one-left = Лишилося тільки число { $number }.
numbers-left = { $count ->
    [one] Лишилося { $count } число, від { $from } до { $to }.
    [few] Лишилося { $count } числа, від { $from } до { $to }.
   *[many] Лишилося { $count } чисел, від { $from } до { $to }.
}
useful-clue = { $guess } — не моє число, але відповідь покаже, чи моє більше за { $cut }.
why-clue = Число { $guess } покаже, чи моє більше за { $cut }.
try-button = Спробуй { $guess }

## The review, after a game

review = Розбір гри
no-guesses = Не було жодної спроби.
well-played = Гарна гра!
found-it = Добре, моє число знайдено!
all-middle = Кожна твоя спроба була в центрі.
all-middle-until-last = До останньої спроби кожна твоя спроба була в центрі.
ran-out = Просто скінчилися спроби.
lucky-hit = З останньою спробою тобі пощастило! Можливих чисел було ще { $count }.
could-be = До спроби з числом { $guess } моє число могло бути від { $from } до { $to }.
could-leave = { $count ->
    [one] Після твоєї спроби могло лишитися { $count } число.
    [few] Після твоєї спроби могло лишитися { $count } числа.
   *[many] Після твоєї спроби могло лишитися { $count } чисел.
}
middle-leaves = Після числа { $number }, тобто центру, їх лишилося б щонайбільше { $count }.
was-ruled-out = Відповіді вже виключили число { $guess }.
middle-was = У центрі було число { $number }.
guess-the-middle = Наступного разу називай число в центрі можливих чисел.
middle-takes = { $count ->
    [one] Якщо завжди називати число в центрі, для чисел від 1 до { $max } потрібно щонайбільше { $count } спробу.
    [few] Якщо завжди називати число в центрі, для чисел від 1 до { $max } потрібно щонайбільше { $count } спроби.
   *[many] Якщо завжди називати число в центрі, для чисел від 1 до { $max } потрібно щонайбільше { $count } спроб.
}
guessed-ruled-out = Твоєю спробою було число { $guess }, але відповіді його вже виключили.
slow-guesses = Твоїми спробами були числа { $first }, { $second } і { $third }, але вони мало що виключили.
still-left = До них можливих чисел було { $total }, а після них лишилося { $count }.
you-made = { $count ->
    [one] Зроблено { $count } спробу.
    [few] Зроблено { $count } спроби.
   *[many] Зроблено { $count } спроб.
}
coach-takes = { $count ->
    [one] Для чисел від 1 до { $max } тренер робить щонайбільше { $count } спробу, якщо грає від початку.
    [few] Для чисел від 1 до { $max } тренер робить щонайбільше { $count } спроби, якщо грає від початку.
   *[many] Для чисел від 1 до { $max } тренер робить щонайбільше { $count } спроб, якщо грає від початку.
}
good-way = Добрий спосіб грати: називай число біля центру можливих чисел.
halfway = Рівно посередині між { $last } і { $guess } — { $text }.
rules-out = Це виключає числа від { $from } до { $to }.
rules-out-one = Це виключає число { $number }.
known-already = Це вже було відомо.
not-the-guess = Моє число — не { $guess }.
still-gave-clue = Число { $guess } вже було виключено, але відповідь дала щось нове.
left-out = Далі були ці спроби:
column-left = Можливі числа
column-middle = Центр
column-guess = Спроба
column-clue = Відповідь
count-numbers = { $count ->
    [one] { $count } число
    [few] { $count } числа
   *[many] { $count } чисел
}
either = { $low } або { $high }
already-ruled-out = уже виключено
key-bar = Крапка — спроба. Смужка — числа, можливі перед цією спробою.
key-faded = Тьмяна частина — те, що виключила відповідь.
key-gap = Розрив — число, яке вже було названо.
key-middle = Трикутник — центр.
key-line = Риска — посередині між цією спробою і попередньою. Відповідь показує, з якого боку від риски моє число.
key-star = Зірка — твоя спроба була в центрі.

## The game in which the computer guesses

think = Загадай число!
welcome = Вітаю!
welcome-name = Вітаю, { $name }!
think-detail = Обери будь-яке від 1 до { $max }, а я вгадаю.
ready = Почнімо
other-range = Інше число
type-a-number = Введи найбільше число гри, наприклад 500.
my-guess = Моя спроба — { $guess }.
middle-of = Твоє число — від { $from } до { $to }, тож я цілюся в центр. Це воно?
only-one-left = Лишилося тільки це число. Це воно?
is-too-high = { $guess } — забагато
is-too-low = { $guess } — замало
is-correct = { $guess } — правильно
undo = Скасувати
change-answer = Змінити мою відповідь про { $guess }
so-far = Мої спроби
your-number = Твоє число — { $number }!
thanks = Дякую за гру!
thanks-name = Дякую за гру, { $name }!
cheating = Ти махлюєш?
perhaps-a-mistake = А може, це просто помилка.
nothing-between = Ти кажеш, що { $low } — замало, а { $high } — забагато, але між ними немає чисел.
nothing-below = Ти кажеш, що 1 — забагато, але числа починаються з 1.
nothing-above = Ти кажеш, що { $max } — замало, але числа закінчуються на { $max }.

## Forms

ready-to-play = Зіграємо?
ask-name = Як тебе звати?
optional = Можна не заповнювати.
name-is-sent = Коли ти здаси гру, твоє ім’я побачить той, хто її створив.
difficulty = Рівень
difficulty-small = Для малят
difficulty-free = Без обмежень
difficulty-easy = Легкий
difficulty-hard = Складний
difficulty-own = Як раніше
start-button = Почати гру
invite-button = Створити запрошення
more-settings = Більше налаштувань
set-up-detail = Грай самостійно або загадай число для когось.
ask-game = Гра
ask-range = Найбільше число
ask-limit = Скільки спроб?
no-limit = Не заповнюй, щоб грати без обмежень.
ask-hints = Підказки
hints-player = Вирішує той, хто грає
hints-never = Без підказок
hints-shade = Лише числа, що лишилися
hints-coach = Допомагає тренер
ask-secret = Загадане число
secret-each = Хай гра загадає кожному нове число
secret-one = Ввести одне число для всіх
secret-note = Введене число ніхто не побачить.
not-ready = Ще не готово.
fix-the-box = Виправ позначене поле.
type-the-number = Введи число.
type-again = Введи число ще раз.
not-filled-in = Його не вписано, щоб ніхто не побачив.

## What is wrong with a box in a form, or with a part of a link

fault-number = Тут має бути ціле число від 1 до { $max }.
fault-list = Тут мають бути цілі числа від 1 до { $max }, через кому.
fault-choice = Тут має бути щось із цього: { $text }.
fault-answers = Тут можуть бути лише літери h, l і c.
fault-changed = Вона має бути точно такою, як її записала гра.
fault-outside = Вона має означати число від 1 до { $max }.
fault-twice = Тут два різні значення.
fault-missing = Її немає.

## Pages with no game

broken-link = Це посилання зламане.
broken-link-detail = Його частина загубилася або змінилася. Попроси посилання ще раз або почни нову гру.
broken-part = Зламана частина — «{ $key }».
broken-value = У ній написано «{ $text }».
too-long = Це посилання задовге.
form-too-long = Повернися назад і введи менше. У формі забагато тексту.
form-did-not-arrive = Повернися назад і надішли форму ще раз. Вона не надійшла.
wrong-method = Ця гра відповідає лише на такі запити: { $text }.
cannot-start = Гра не може початися.
no-randomness = Комп’ютер не дав мені випадкового числа. Спробуй ще раз.

## Friends

copy-this = Торкнися тексту, щоб виділити його. Потім скопіюй і надішли:
i-found = { $count ->
    [one] Мені вдалося вгадати за { $count } спробу.
    [few] Мені вдалося вгадати за { $count } спроби.
   *[many] Мені вдалося вгадати за { $count } спроб.
}
i-lost = Мені не вдалося вгадати.
i-had-hints = У мене були підказки.
left-before-each = Кількість можливих чисел перед кожною спробою:
challenge = Кинь комусь виклик
hand-in = Здай свою гру
send-back = Надішли свій результат
open-invitation = Відкрити запрошення
open-result = Відкрити результат
shows-the-number = Посилання показує число. Надішли його лише тому, хто створив гру.
invitation = Знайдеш число?
play = Грати
friend-found = { $count ->
    [one] Перший гравець вгадав за { $count } спробу.
    [few] Перший гравець вгадав за { $count } спроби.
   *[many] Перший гравець вгадав за { $count } спроб.
}
friend-lost = Перший гравець не вгадав.
friend-had-hints = Він мав підказки.
you-did-better = Твій результат кращий!
friend-did-better = Перший гравець зіграв краще.
tie = Нічия!
first-wins = Перемагає гравець 1!
second-wins = Перемагає гравець 2!
first-player = Гравець 1:
second-player = Гравець 2:
who-is-who = Виклик — від гравця 1, відповідь — від гравця 2.
challenge-back = Реванш із новим числом
hints-chosen = Підказки:
number-is-set = Число загадано й сховано.
number-each = Кожен, хто відкриє це посилання, отримає нове число.
pass-it-on = Передай далі
hand-over = Можеш передати цей пристрій тому, хто гратиме.
send-address = Надішли це посилання або дай іншим відсканувати код.
copy-address = Щоб надіслати, скопіюй адресу цієї сторінки.
qr-code = QR-код посилання
only-here = Це посилання працює лише на цьому комп’ютері.

## Today's number

next-in-hours = { $count ->
    [one] Наступне число буде приблизно через { $count } годину.
    [few] Наступне число буде приблизно через { $count } години.
   *[many] Наступне число буде приблизно через { $count } годин.
}
next-in-minutes = { $count ->
    [one] Наступне число буде через { $count } хвилину.
    [few] Наступне число буде через { $count } хвилини.
   *[many] Наступне число буде через { $count } хвилин.
}
play-yesterday = Вгадай учорашнє число

## Only in a terminal

prompt = Твоя спроба:
type-for-hint = Введи ? для підказки.
no-hints = У цій грі немає підказок.
type-to-give-up = Введи q, щоб здатися.
try-sentence = Спробуй { $guess }.
keys = Натисни латинську h, якщо моя спроба — забагато, l — якщо замало, c — якщо правильно.
ctrl-c = Ctrl-C завершує гру.
any-key = Натисни будь-яку клавішу, щоб почати.
input-ended = Введення закінчилося раніше за гру.
send-command = Щоб хтось зіграв із цим числом, надішли цю команду:
