### Hindi. Model-translated, and not yet read by a native speaker.
### The notes for translators are in en.ftl.

## The language itself

language-name = हिन्दी
language-direction = ltr
list-comma = ,{" "}

## Around every page

site = संख्या बूझो
description = संख्या बूझने के तीन खेल, और एक कोच जो जीतना सिखाता है।
title-warmer = पास या दूर
title-classic = बड़ी या छोटी
title-highlow = एक संख्या सोचो
you-guess = तुम बूझो
i-guess = मैं बूझूँ
menu = खेल
today = आज की संख्या
set-up = खेल बनाओ
leave-set-game = तुम्हारे लिए बनाया गया खेल छोड़ो
languages = भाषा
back = वापस
range = { $from } से { $to }
at-most = { $count ->
    [one] ज़्यादा से ज़्यादा { $count } कोशिश
   *[other] ज़्यादा से ज़्यादा { $count } कोशिशें
}
set-for-you = तुम्हारे लिए
sent-by-friend = चुनौती
daily = दिन की संख्या

## The start of a game in which the player guesses

start = मेरी संख्या बूझो!
hello-name = नमस्ते, { $name }!
choose-a-number = 1 से { $max } तक की कोई संख्या चुनो।
rule-warmer = हर बार पता चलेगा कि तुम पिछली कोशिश के मुकाबले मेरी संख्या के और पास हो या नहीं।
rule-classic = हर बार पता चलेगा कि तुम्हारी संख्या मेरी संख्या से बड़ी है या छोटी।
may-need-luck = इतनी कम कोशिशों में जीतने के लिए थोड़ी किस्मत भी लग सकती है।
guesses-left = { $count ->
    [one] { $count } कोशिश बची है।
   *[other] { $count } कोशिशें बची हैं।
}

## Clues

miss = नहीं, यह नहीं है।
miss-detail = { $guess } के मुकाबले और पास आने की कोशिश करो।
warmer = पहले से ज़्यादा पास!
warmer-detail = { $last } के मुकाबले { $guess } ज़्यादा पास है।
colder = पहले से ज़्यादा पास नहीं।
colder-detail = { $last } के मुकाबले { $guess } ज़्यादा पास नहीं है।
too-high = तुम्हारी संख्या बड़ी है।
too-high-detail = मेरी संख्या { $guess } से छोटी है।
too-low = तुम्हारी संख्या छोटी है।
too-low-detail = मेरी संख्या { $guess } से बड़ी है।
guess-again = फिर से बूझो।

## The same clues after a guess in a list

label-correct = सही
label-miss = यह नहीं
label-warmer = पहले से ज़्यादा पास
label-colder = पहले से ज़्यादा पास नहीं
label-too-high = ज़्यादा बड़ी
label-too-low = ज़्यादा छोटी
mark-high = बड़ी
mark-low = छोटी

## A guess that does not count

blank = तुमने कुछ नहीं लिखा।
not-a-number = यह संख्या समझ नहीं आई।
use-digits = अंकों में फिर से लिखो।
fraction = सिर्फ़ पूरी संख्याएँ चलेंगी।
out-of-range = यह संख्या खेल में नहीं है।
repeat = { $guess } पहले हो चुकी है।
choose-another = कोई और संख्या चुनो।
did-not-count = यह कोशिश नहीं गिनी गई।

## The end

won = सही जवाब!
well-done = शाबाश!
well-done-name = शाबाश, { $name }!
you-found = { $count ->
    [one] तुमने { $count } कोशिश में { $number } ढूँढ ली।
   *[other] तुमने { $count } कोशिशों में { $number } ढूँढ ली।
}
you-had-hints = तुमने मदद ली थी।
out-of-guesses = कोशिशें खत्म हो गईं।
gave-up = तुमने हार मान ली।
nice-try = अच्छी कोशिश!
nice-try-name = अच्छी कोशिश, { $name }!
my-number-was = मेरी संख्या { $number } थी।
game-over = खेल खत्म हुआ।

## The board and its buttons

board = संख्याएँ
cell-ruled-out = { $number }, नहीं हो सकती
cell-suggested = { $number }, कोच की सलाह
cell-secret = मेरी संख्या
tap-or-type = संख्या पर टैप करो, या लिखो
type-a-guess = संख्या लिखो
guess-button = बूझो
your-guesses = तुम्हारी कोशिशें
show-hints = मदद दिखाओ
hide-hints = मदद छिपाओ
new-game = नया खेल
give-up = हार मानो
play-again = फिर से खेलो
change-difficulty = स्तर बदलो

## Hints

coach = कोच:
one-left = अब सिर्फ़ संख्या { $number } बची है।
numbers-left = { $count ->
    [one] { $from } से { $to } तक { $count } संख्या बची है।
   *[other] { $from } से { $to } तक { $count } संख्याएँ बची हैं।
}
useful-clue = { $guess } मेरी संख्या नहीं हो सकती, पर इससे पता चलेगा कि मेरी संख्या { $cut } से बड़ी है या नहीं।
why-clue = { $guess } से पता चलेगा कि मेरी संख्या { $cut } से बड़ी है या नहीं।
try-button = { $guess } आज़माओ

## The review, after a game

review = खेल कैसा रहा
no-guesses = तुमने कोई कोशिश नहीं की।
well-played = अच्छा खेल!
found-it = बढ़िया, तुमने मेरी संख्या ढूँढ ली!
all-middle = तुमने हर बार बीच की संख्या चुनी।
all-middle-until-last = आखिरी कोशिश से पहले तुमने हर बार बीच की संख्या चुनी।
ran-out = बस कोशिशें खत्म हो गईं।
lucky-hit = जीत वाली कोशिश में किस्मत ने साथ दिया! उस समय { $count } संख्याएँ बाकी थीं।
could-be = तुम्हारे { $guess } चुनने से पहले, मेरी संख्या { $from } से { $to } तक हो सकती थी।
could-leave = तुम्हारी कोशिश के बाद { $count } संख्याएँ बच सकती थीं।
middle-leaves = { $count ->
    [one] बीच की संख्या { $number } चुनने पर ज़्यादा से ज़्यादा { $count } संख्या बचती।
   *[other] बीच की संख्या { $number } चुनने पर ज़्यादा से ज़्यादा { $count } संख्याएँ बचतीं।
}
was-ruled-out = सुरागों से संख्या { $guess } पहले ही बाहर हो चुकी थी।
middle-was = बीच की संख्या { $number } थी।
guess-the-middle = अगली बार बची हुई संख्याओं के ठीक बीच वाली संख्या चुनो।
middle-takes = { $count ->
    [one] 1 से { $max } तक में हर बार बीच की संख्या चुनो, तो कभी { $count } से ज़्यादा कोशिश नहीं लगती।
   *[other] 1 से { $max } तक में हर बार बीच की संख्या चुनो, तो कभी { $count } से ज़्यादा कोशिशें नहीं लगतीं।
}
guessed-ruled-out = तुमने संख्या { $guess } चुनी, पर सुरागों से वह पहले ही बाहर हो चुकी थी।
slow-guesses = तुमने संख्याएँ { $first }, { $second } और { $third } चुनीं, पर इनसे कम ही संख्याएँ बाहर हुईं।
still-left = इनके बाद भी { $total } में से { $count } संख्याएँ बची थीं।
you-made = { $count ->
    [one] तुमने { $count } कोशिश की।
   *[other] तुमने { $count } कोशिशें कीं।
}
coach-takes = { $count ->
    [one] 1 से { $max } तक में कोच शुरू से खेले, तो उसे ज़्यादा से ज़्यादा { $count } कोशिश लगती है।
   *[other] 1 से { $max } तक में कोच शुरू से खेले, तो उसे ज़्यादा से ज़्यादा { $count } कोशिशें लगती हैं।
}
good-way = खेलने का एक अच्छा तरीका: बची हुई संख्याओं के बीच के आसपास की संख्या चुनो।
halfway = { $last } और { $guess } के ठीक बीच में { $text } है।
rules-out = इससे { $from } से { $to } तक की संख्याएँ बाहर हो गईं।
rules-out-one = इससे संख्या { $number } बाहर हो गई।
known-already = यह पहले से पता था।
not-the-guess = मेरी संख्या { $guess } नहीं है।
still-gave-clue = संख्या { $guess } पहले ही बाहर थी, फिर भी उससे नया सुराग मिला।
left-out = फिर ये कोशिशें हुईं:
column-left = बची संख्याएँ
column-middle = बीच
column-guess = कोशिश
column-clue = सुराग
count-numbers = { $count ->
    [one] { $count } संख्या
   *[other] { $count } संख्याएँ
}
either = { $low } या { $high }
already-ruled-out = पहले ही बाहर
key-bar = बिंदु: कोशिश। पट्टी: उससे पहले बची संख्याएँ।
key-faded = फीका हिस्सा: जो सुराग से बाहर हुआ।
key-gap = खाली जगह: पहले चुनी जा चुकी संख्या।
key-middle = तिकोन: बीच की संख्या।
key-line = रेखा: इस कोशिश और पिछली कोशिश के ठीक बीच। सुराग बताता है कि मेरी संख्या रेखा के किस तरफ़ है।
key-star = तारा: तुमने बीच की संख्या चुनी।

## The game in which the computer guesses

think = एक संख्या सोचो!
welcome = स्वागत है!
welcome-name = स्वागत है, { $name }!
think-detail = 1 से { $max } तक कोई संख्या चुनो। उसे बूझना मेरा काम है।
ready = मैं तैयार हूँ
other-range = कोई और संख्या
type-a-number = खेल की सबसे बड़ी संख्या लिखो, जैसे 500।
my-guess = मेरा अंदाज़ा { $guess } है।
middle-of = तुम्हारी संख्या { $from } से { $to } तक है, इसलिए मेरा निशाना बीच में है। सही है?
only-one-left = बस यही संख्या बची है। सही है?
is-too-high = { $guess } ज़्यादा बड़ी है
is-too-low = { $guess } ज़्यादा छोटी है
is-correct = { $guess } सही है
undo = वापस लो
change-answer = { $guess } के लिए मेरा जवाब बदलो
so-far = मेरी कोशिशें
your-number = तुम्हारी संख्या { $number } है!
thanks = खेलने के लिए धन्यवाद!
thanks-name = खेलने के लिए धन्यवाद, { $name }!
cheating = कहीं बेईमानी तो नहीं?
perhaps-a-mistake = या शायद गलती हो गई।
nothing-between = तुमने कहा कि { $low } ज़्यादा छोटी है और { $high } ज़्यादा बड़ी, पर इनके बीच कोई संख्या नहीं है।
nothing-below = तुमने कहा कि 1 ज़्यादा बड़ी है, पर संख्याएँ 1 से ही शुरू होती हैं।
nothing-above = तुमने कहा कि { $max } ज़्यादा छोटी है, पर संख्याएँ { $max } पर खत्म होती हैं।

## Forms

ready-to-play = खेलने को तैयार?
ask-name = तुम्हारा नाम क्या है?
optional = चाहो तो इसे खाली छोड़ दो।
name-is-sent = खेल जमा करने पर तुम्हारा नाम उसे दिखेगा जिसने खेल बनाया है।
difficulty = स्तर
difficulty-small = छोटा
difficulty-free = कोई सीमा नहीं
difficulty-easy = आसान
difficulty-hard = मुश्किल
difficulty-own = पहले जैसा
start-button = खेल शुरू करो
invite-button = न्योता बनाओ
more-settings = और सेटिंग
set-up-detail = खुद खेलो, या किसी और के लिए संख्या चुनो।
ask-game = खेल
ask-range = सबसे बड़ी संख्या
ask-limit = कितनी कोशिशें?
no-limit = कोई सीमा न चाहो तो खाली छोड़ दो।
ask-hints = मदद
hints-player = खिलाड़ी की मर्ज़ी
hints-never = कोई मदद नहीं
hints-shade = सिर्फ़ बची संख्याएँ दिखाओ
hints-coach = कोच मदद करे
ask-secret = बूझने वाली संख्या
secret-each = खेल हर खिलाड़ी के लिए नई संख्या चुने
secret-one = सबके लिए एक ही संख्या लिखो
secret-note = तुम्हारा लिखा छिपा रहेगा।
not-ready = अभी तैयार नहीं है।
fix-the-box = निशान वाला बॉक्स ठीक करो।
type-the-number = संख्या लिखो।
type-again = संख्या फिर से लिखो।
not-filled-in = मैंने उसे नहीं भरा, ताकि कोई देख न ले।

## What is wrong with a box in a form, or with a part of a link

fault-number = यहाँ 1 से { $max } तक की पूरी संख्या होनी चाहिए।
fault-list = यहाँ 1 से { $max } तक की पूरी संख्याएँ होनी चाहिए, बीच में कॉमा के साथ।
fault-choice = यहाँ इनमें से एक होना चाहिए: { $text }।
fault-answers = यहाँ सिर्फ़ h, l और c अक्षर हो सकते हैं।
fault-changed = यह ठीक वैसा होना चाहिए जैसा खेल ने लिखा था।
fault-outside = इसका मतलब 1 से { $max } तक की संख्या होना चाहिए।
fault-twice = इसमें दो अलग-अलग मान हैं।
fault-missing = यह गायब है।

## Pages with no game

broken-link = यह लिंक टूटा हुआ है।
broken-link-detail = इसका कोई हिस्सा खो गया या बदल गया। लिंक फिर से माँगो, या नया खेल शुरू करो।
broken-part = टूटा हिस्सा “{ $key }” है।
broken-value = उसमें “{ $text }” लिखा है।
too-long = यह लिंक बहुत लंबा है।
form-too-long = वापस जाओ और कम लिखो। फ़ॉर्म में बहुत ज़्यादा लिखा है।
form-did-not-arrive = वापस जाओ और फ़ॉर्म फिर से भेजो। वह पहुँचा नहीं।
wrong-method = यह खेल सिर्फ़ इन अनुरोधों का जवाब देता है: { $text }।
cannot-start = खेल शुरू नहीं हो सकता।
no-randomness = कंप्यूटर कोई संख्या नहीं चुन पाया। फिर से कोशिश करो।

## Friends

copy-this = नीचे लिखे पर टैप करके उसे चुनो। फिर कॉपी करके भेजो:
i-found = { $count ->
    [one] मैंने इसे { $count } कोशिश में ढूँढ लिया।
   *[other] मैंने इसे { $count } कोशिशों में ढूँढ लिया।
}
i-lost = मुझे संख्या नहीं मिली।
i-had-hints = मैंने मदद ली थी।
left-before-each = हर कोशिश से पहले इतनी संख्याएँ बची थीं:
challenge = दोस्त को चुनौती दो
hand-in = अपना खेल जमा करो
send-back = अपना नतीजा वापस भेजो
open-invitation = न्योता खोलो
open-result = नतीजा खोलो
shows-the-number = इस लिंक में संख्या दिखती है। इसे सिर्फ़ उसे भेजो जिसने खेल बनाया है।
invitation = यह संख्या ढूँढकर दिखाओ!
play = खेलो
friend-found = { $count ->
    [one] पहले खिलाड़ी ने इसे { $count } कोशिश में ढूँढा।
   *[other] पहले खिलाड़ी ने इसे { $count } कोशिशों में ढूँढा।
}
friend-lost = पहले खिलाड़ी को संख्या नहीं मिली।
friend-had-hints = उसने मदद ली थी।
you-did-better = तुमने दोस्त को हरा दिया!
friend-did-better = दोस्त ने बेहतर खेला।
tie = मुकाबला बराबर रहा!
first-wins = खिलाड़ी 1 की जीत!
second-wins = खिलाड़ी 2 की जीत!
first-player = खिलाड़ी 1:
second-player = खिलाड़ी 2:
who-is-who = खिलाड़ी 1 ने चुनौती भेजी, और खिलाड़ी 2 ने जवाब दिया।
challenge-back = नई संख्या खेलो और वापस चुनौती दो
hints-chosen = मदद:
number-is-set = संख्या चुनकर छिपा दी गई है।
number-each = यह लिंक खोलने वाले हर खिलाड़ी को नई संख्या मिलेगी।
pass-it-on = आगे भेजो
hand-over = अब यह डिवाइस खिलाड़ी को दिया जा सकता है।
send-address = यह लिंक भेजो, या दूसरों को कोड स्कैन करने दो।
copy-address = भेजने के लिए इस पेज का पता कॉपी करो।
qr-code = लिंक का QR कोड
only-here = यह लिंक सिर्फ़ इसी कंप्यूटर पर चलता है।

## Today's number

next-in-hours = { $count ->
    [one] अगली संख्या करीब { $count } घंटे में आएगी।
   *[other] अगली संख्या करीब { $count } घंटे में आएगी।
}
next-in-minutes = { $count ->
    [one] अगली संख्या { $count } मिनट में आएगी।
   *[other] अगली संख्या { $count } मिनट में आएगी।
}
play-yesterday = बीते कल की संख्या खेलो

## Only in a terminal

prompt = तुम्हारी कोशिश:
type-for-hint = मदद के लिए ? लिखो।
no-hints = इस खेल में मदद नहीं मिलेगी।
type-to-give-up = हार मानने के लिए q लिखो।
try-sentence = { $guess } आज़माओ।
keys = मेरा अंदाज़ा ज़्यादा बड़ा हो तो h, ज़्यादा छोटा हो तो l, और सही हो तो c दबाओ।
ctrl-c = Ctrl-C से खेल बंद होता है।
any-key = तैयार हो तो कोई भी बटन दबाओ।
input-ended = खेल खत्म होने से पहले इनपुट खत्म हो गया।
send-command = दोस्त को यही संख्या देने के लिए यह कमांड भेजो:
