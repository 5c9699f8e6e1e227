### Arabic. Model-translated, and not yet read by a native speaker.
### The notes for translators are in en.ftl.

## The language itself

language-name = العربية
language-direction = rtl
list-comma = ،{" "}

## Around every page

site = لعبة تخمين العدد
description = ثلاث ألعاب لتخمين الأعداد، مع مدرّب يشرح طريقة الفوز.
title-warmer = حار أم بارد
title-classic = أكبر أم أصغر
title-highlow = عدد في بالك
you-guess = التخمين عليك
i-guess = التخمين عليّ
menu = الألعاب
today = عدد اليوم
set-up = إعداد لعبة
leave-set-game = أغادر اللعبة المختارة لي
languages = اللغة
back = رجوع
range = من { $from } إلى { $to }
at-most = { $count ->
    [zero] { $count } محاولة على الأكثر
    [one] محاولة واحدة على الأكثر
    [two] محاولتان على الأكثر
    [few] { $count } محاولات على الأكثر
    [many] { $count } محاولة على الأكثر
   *[other] { $count } محاولة على الأكثر
}
set-for-you = مختار لك
sent-by-friend = تحدٍّ
daily = عدد يوم

## The start of a game in which the player guesses

start = ما العدد الذي في بالي؟
hello-name = أهلًا يا { $name }!
choose-a-number = المطلوب عدد من 1 إلى { $max }.
rule-warmer = «حار» يعني أقرب إلى عددي من محاولتك السابقة. «بارد» يعني ليس أقرب.
rule-classic = سأقول لك إن كان تخمينك أكبر من اللازم أو أصغر من اللازم.
may-need-luck = المحاولات قليلة، وقد يحتاج الفوز إلى بعض الحظ.
guesses-left = { $count ->
    [zero] بقيت { $count } محاولة.
    [one] بقيت محاولة واحدة.
    [two] بقيت محاولتان.
    [few] بقيت { $count } محاولات.
    [many] بقيت { $count } محاولة.
   *[other] بقيت { $count } محاولة.
}

## Clues

miss = لا، ليس هذا.
miss-detail = نريد عددًا أقرب إلى عددي من { $guess }.
warmer = حار: أقرب من قبل!
warmer-detail = { $guess } أقرب إلى عددي من { $last }.
colder = بارد: ليس أقرب من قبل.
colder-detail = { $guess } ليس أقرب إلى عددي من { $last }.
too-high = أكبر من اللازم.
too-high-detail = عددي أصغر من { $guess }.
too-low = أصغر من اللازم.
too-low-detail = عددي أكبر من { $guess }.
guess-again = هيا نحاول من جديد.

## The same clues after a guess in a list

label-correct = صحيح
label-miss = ليس هو
label-warmer = أقرب
label-colder = ليس أقرب
label-too-high = أكبر من اللازم
label-too-low = أصغر من اللازم
mark-high = كبير
mark-low = صغير

## A guess that does not count

blank = الخانة فارغة.
not-a-number = لم أفهم هذا العدد.
use-digits = هيا نحاول من جديد، بالأرقام.
fraction = أعداد بلا كسور فقط.
out-of-range = هذا العدد خارج اللعبة.
repeat = سبقت تجربة { $guess }.
choose-another = المطلوب عدد آخر.
did-not-count = هذه المحاولة لا تُحسب.

## The end

won = إجابة صحيحة!
well-done = عمل رائع!
well-done-name = عمل رائع يا { $name }!
you-found = { $count ->
    [zero] العدد هو { $number }، وظهر بعد { $count } محاولة.
    [one] العدد هو { $number }، وظهر بعد محاولة واحدة.
    [two] العدد هو { $number }، وظهر بعد محاولتين.
    [few] العدد هو { $number }، وظهر بعد { $count } محاولات.
    [many] العدد هو { $number }، وظهر بعد { $count } محاولة.
   *[other] العدد هو { $number }، وظهر بعد { $count } محاولة.
}
you-had-hints = كانت معك تلميحات.
out-of-guesses = انتهت المحاولات.
gave-up = استسلام هذه المرة.
nice-try = محاولة جيدة!
nice-try-name = محاولة جيدة يا { $name }!
my-number-was = كان عددي { $number }.
game-over = انتهت اللعبة.

## The board and its buttons

board = الأعداد
cell-ruled-out = { $number }، غير ممكن
cell-suggested = { $number }، اقتراح المدرّب
cell-secret = عددي
tap-or-type = يمكن لمس عدد أو كتابته
type-a-guess = ما تخمينك؟
guess-button = تخمين
your-guesses = محاولاتك
show-hints = إظهار التلميحات
hide-hints = إخفاء التلميحات
new-game = لعبة جديدة
give-up = أستسلم
play-again = ألعب من جديد
change-difficulty = تغيير المستوى

## Hints

coach = المدرّب:
one-left = لم يبق إلا العدد { $number }.
numbers-left = { $count ->
    [zero] بقي { $count } عدد، من { $from } إلى { $to }.
    [one] بقي عدد واحد، من { $from } إلى { $to }.
    [two] بقي عددان، من { $from } إلى { $to }.
    [few] بقي { $count } أعداد، من { $from } إلى { $to }.
    [many] بقي { $count } عددًا، من { $from } إلى { $to }.
   *[other] بقي { $count } عدد، من { $from } إلى { $to }.
}
useful-clue = العدد { $guess } ليس عددي، لكنه يكشف إن كان عددي أكبر من { $cut }.
why-clue = العدد { $guess } يكشف إن كان عددي أكبر من { $cut }.
try-button = أجرّب { $guess }

## The review, after a game

review = المراجعة
no-guesses = لم تكن هناك أي محاولة.
well-played = لعب جيد!
found-it = جميل، تمّ العثور على عددي!
all-middle = كانت كل محاولاتك في المنتصف.
all-middle-until-last = قبل المحاولة الأخيرة، كانت كل محاولاتك في المنتصف.
ran-out = كل ما في الأمر أن المحاولات نفدت.
lucky-hit = حالفك الحظ في المحاولة الفائزة! كان عدد الأعداد الباقية { $count }.
could-be = قبل تخمين العدد { $guess }، كانت الأعداد الممكنة من { $from } إلى { $to }.
could-leave = كان من الممكن أن يصل عدد الأعداد الباقية بعد تخمينك إلى { $count }.
middle-leaves = أما بعد تخمين المنتصف، وهو { $number }، فلا يزيد عددها على { $count }.
was-ruled-out = كانت الأدلة قد استبعدت العدد { $guess }.
middle-was = كان المنتصف هو { $number }.
guess-the-middle = في المرة القادمة، الأفضل تخمين منتصف الأعداد الباقية.
middle-takes = { $count ->
    [zero] من 1 إلى { $max }، لا يحتاج من يخمّن المنتصف دائمًا إلى أكثر من { $count } محاولة.
    [one] من 1 إلى { $max }، لا يحتاج من يخمّن المنتصف دائمًا إلى أكثر من محاولة واحدة.
    [two] من 1 إلى { $max }، لا يحتاج من يخمّن المنتصف دائمًا إلى أكثر من محاولتين.
    [few] من 1 إلى { $max }، لا يحتاج من يخمّن المنتصف دائمًا إلى أكثر من { $count } محاولات.
    [many] من 1 إلى { $max }، لا يحتاج من يخمّن المنتصف دائمًا إلى أكثر من { $count } محاولة.
   *[other] من 1 إلى { $max }، لا يحتاج من يخمّن المنتصف دائمًا إلى أكثر من { $count } محاولة.
}
guessed-ruled-out = كان تخمينك العدد { $guess }، لكن الأدلة كانت قد استبعدته.
slow-guesses = كانت تخميناتك الأعداد { $first } و{ $second } و{ $third }، لكنها لم تستبعد إلا القليل.
still-left = كان عدد الأعداد الباقية قبلها { $total }، وصار بعدها { $count }.
you-made = { $count ->
    [zero] استغرقت لعبتك { $count } محاولة.
    [one] استغرقت لعبتك محاولة واحدة.
    [two] استغرقت لعبتك محاولتين.
    [few] استغرقت لعبتك { $count } محاولات.
    [many] استغرقت لعبتك { $count } محاولة.
   *[other] استغرقت لعبتك { $count } محاولة.
}
coach-takes = { $count ->
    [zero] من 1 إلى { $max }، يحتاج المدرّب إلى { $count } محاولة على الأكثر إذا لعب من البداية.
    [one] من 1 إلى { $max }، يحتاج المدرّب إلى محاولة واحدة على الأكثر إذا لعب من البداية.
    [two] من 1 إلى { $max }، يحتاج المدرّب إلى محاولتين على الأكثر إذا لعب من البداية.
    [few] من 1 إلى { $max }، يحتاج المدرّب إلى { $count } محاولات على الأكثر إذا لعب من البداية.
    [many] من 1 إلى { $max }، يحتاج المدرّب إلى { $count } محاولة على الأكثر إذا لعب من البداية.
   *[other] من 1 إلى { $max }، يحتاج المدرّب إلى { $count } محاولة على الأكثر إذا لعب من البداية.
}
good-way = طريقة جيدة للعب: التخمين قرب منتصف الأعداد الباقية.
halfway = منتصف المسافة بين { $last } و{ $guess } هو { $text }.
rules-out = هذا يستبعد الأعداد من { $from } إلى { $to }.
rules-out-one = هذا يستبعد العدد { $number }.
known-already = كان هذا معروفًا من قبل.
not-the-guess = عددي ليس { $guess }.
still-gave-clue = كان العدد { $guess } مستبعدًا، لكنه أعطى دليلًا جديدًا.
left-out = ثم جاءت هذه المحاولات:
column-left = الأعداد الباقية
column-middle = المنتصف
column-guess = المحاولة
column-clue = الدليل
count-numbers = { $count ->
    [zero] { $count } عدد
    [one] عدد واحد
    [two] عددان
    [few] { $count } أعداد
    [many] { $count } عددًا
   *[other] { $count } عدد
}
either = { $low } أو { $high }
already-ruled-out = مستبعد سابقًا
key-bar = النقطة: المحاولة. الشريط: الأعداد التي كانت باقية قبلها.
key-faded = الجزء الباهت: ما استبعده الدليل.
key-gap = الفجوة: عدد سبقت تجربته.
key-middle = المثلث: المنتصف.
key-line = الخط: منتصف المسافة بين المحاولة والتي قبلها. يبيّن الدليل في أي جهة من الخط يقع عددي.
key-star = النجمة: كانت محاولتك في المنتصف.

## The game in which the computer guesses

think = هل في بالك عدد؟
welcome = أهلًا بك!
welcome-name = أهلًا بك يا { $name }!
think-detail = ليكن من 1 إلى { $max }، وأنا سأخمّنه.
ready = هيا نبدأ
other-range = عدد آخر
type-a-number = ما أكبر عدد في اللعبة؟ مثلًا 500.
my-guess = تخميني هو { $guess }.
middle-of = عددك من { $from } إلى { $to }، لذلك أقصد المنتصف. هل أصبت؟
only-one-left = إنه العدد الوحيد الباقي. هل هو صحيح؟
is-too-high = { $guess } أكبر من عددي
is-too-low = { $guess } أصغر من عددي
is-correct = { $guess } هو عددي
undo = تراجع
change-answer = تغيير جوابي عن { $guess }
so-far = محاولاتي
your-number = عددك هو { $number }!
thanks = شكرًا على اللعب!
thanks-name = شكرًا على اللعب يا { $name }!
cheating = هل هذا غش؟
perhaps-a-mistake = أو ربما كان خطأ.
nothing-between = في أجوبتك أن { $low } أصغر من عددك وأن { $high } أكبر منه، لكن لا يوجد عدد بينهما.
nothing-below = في جوابك أن 1 أكبر من عددك، لكن الأعداد تبدأ من 1.
nothing-above = في جوابك أن { $max } أصغر من عددك، لكن الأعداد تنتهي عند { $max }.

## Forms

ready-to-play = هل نلعب؟
ask-name = ما اسمك؟
optional = يمكن ترك الخانة فارغة.
name-is-sent = عند تسليم اللعبة يصل اسمك إلى من أعدّها.
difficulty = المستوى
difficulty-small = للصغار
difficulty-free = بلا حد
difficulty-easy = سهل
difficulty-hard = صعب
difficulty-own = كما كان
start-button = بدء اللعبة
invite-button = إنشاء دعوة
more-settings = إعدادات أخرى
set-up-detail = يمكنك اللعب بنفسك، أو اختيار العدد لشخص آخر.
ask-game = اللعبة
ask-range = أكبر عدد
ask-limit = كم محاولة؟
no-limit = الخانة الفارغة تعني بلا حد.
ask-hints = التلميحات
hints-player = القرار لمن يلعب
hints-never = بلا تلميحات
hints-shade = إظهار الأعداد الباقية فقط
hints-coach = المدرّب يساعد
ask-secret = العدد المطلوب تخمينه
secret-each = تختار اللعبة عددًا جديدًا لكل لاعب
secret-one = كتابة عدد واحد للجميع
secret-note = ما يُكتب هنا يبقى مخفيًا.
not-ready = اللعبة ليست جاهزة بعد.
fix-the-box = يُرجى تصحيح الخانة المحدّدة.
type-the-number = يُرجى كتابة العدد.
type-again = يُرجى كتابة العدد من جديد.
not-filled-in = لم أكتبه في الخانة حتى لا يراه أحد.

## What is wrong with a box in a form, or with a part of a link

fault-number = المطلوب عدد بلا كسور من 1 إلى { $max }.
fault-list = المطلوب أعداد بلا كسور من 1 إلى { $max }، بينها فواصل.
fault-choice = المطلوب واحد من هذه: { $text }.
fault-answers = المسموح به الحروف h و l و c فقط.
fault-changed = يجب أن يبقى كما كتبته اللعبة تمامًا.
fault-outside = يجب أن يدل على عدد من 1 إلى { $max }.
fault-twice = له قيمتان مختلفتان.
fault-missing = إنه مفقود.

## Pages with no game

broken-link = هذا الرابط معطّل.
broken-link-detail = ضاع جزء منه أو تغيّر. يمكنك طلب الرابط من جديد، أو بدء لعبة جديدة.
broken-part = الجزء المعطّل هو «{ $key }».
broken-value = المكتوب فيه «{ $text }».
too-long = هذا الرابط طويل جدًا.
form-too-long = يُرجى الرجوع وكتابة نص أقصر. النص في النموذج طويل جدًا.
form-did-not-arrive = يُرجى الرجوع وإرسال النموذج من جديد. لم يصل النموذج.
wrong-method = هذه اللعبة ترد على هذه الطلبات فقط: { $text }.
cannot-start = لا يمكن بدء اللعبة.
no-randomness = لم يعطني الحاسوب عددًا عشوائيًا. يُرجى المحاولة من جديد.

## Friends

copy-this = لمسة واحدة على النص تحدّده، ثم يمكن نسخه وإرساله:
i-found = { $count ->
    [zero] وجدتُه في { $count } محاولة.
    [one] وجدتُه في محاولة واحدة.
    [two] وجدتُه في محاولتين.
    [few] وجدتُه في { $count } محاولات.
    [many] وجدتُه في { $count } محاولة.
   *[other] وجدتُه في { $count } محاولة.
}
i-lost = لم أجده.
i-had-hints = كانت معي تلميحات.
left-before-each = عدد الأعداد الباقية قبل كل محاولة:
challenge = أتحدّى أصدقائي
hand-in = أُسلّم لعبتي
send-back = أردّ بنتيجتي
open-invitation = فتح الدعوة
open-result = فتح النتيجة
shows-the-number = الرابط يكشف العدد، فلا يُرسَل إلا لمن أعدّ اللعبة.
invitation = هل يمكنك إيجاد العدد؟
play = ألعب
friend-found = { $count ->
    [zero] اللاعب الأول وجده في { $count } محاولة.
    [one] اللاعب الأول وجده في محاولة واحدة.
    [two] اللاعب الأول وجده في محاولتين.
    [few] اللاعب الأول وجده في { $count } محاولات.
    [many] اللاعب الأول وجده في { $count } محاولة.
   *[other] اللاعب الأول وجده في { $count } محاولة.
}
friend-lost = اللاعب الأول لم يجده.
friend-had-hints = كانت معه تلميحات.
you-did-better = الفوز في التحدي لك!
friend-did-better = نتيجة اللاعب الأول أفضل.
tie = تعادل!
first-wins = الفوز للاعب الأول!
second-wins = الفوز للاعب الثاني!
first-player = اللاعب الأول:
second-player = اللاعب الثاني:
who-is-who = اللاعب الأول أرسل التحدي، واللاعب الثاني ردّ عليه.
challenge-back = أردّ التحدي بعدد جديد
hints-chosen = التلميحات:
number-is-set = العدد جاهز ومخفي.
number-each = لكل من يفتح هذا الرابط عدد جديد.
pass-it-on = المشاركة
hand-over = يمكنك الآن إعطاء الجهاز لمن سيلعب.
send-address = يمكنك إرسال هذا الرابط، أو عرض الرمز ليمسحه الآخرون.
copy-address = للإرسال، يكفي نسخ عنوان هذه الصفحة.
qr-code = رمز QR للرابط
only-here = هذا الرابط يعمل على هذا الحاسوب فقط.

## Today's number

next-in-hours = { $count ->
    [zero] العدد التالي بعد { $count } ساعة تقريبًا.
    [one] العدد التالي بعد ساعة واحدة تقريبًا.
    [two] العدد التالي بعد ساعتين تقريبًا.
    [few] العدد التالي بعد { $count } ساعات تقريبًا.
    [many] العدد التالي بعد { $count } ساعة تقريبًا.
   *[other] العدد التالي بعد { $count } ساعة تقريبًا.
}
next-in-minutes = { $count ->
    [zero] العدد التالي بعد { $count } دقيقة.
    [one] العدد التالي بعد دقيقة واحدة.
    [two] العدد التالي بعد دقيقتين.
    [few] العدد التالي بعد { $count } دقائق.
    [many] العدد التالي بعد { $count } دقيقة.
   *[other] العدد التالي بعد { $count } دقيقة.
}
play-yesterday = ألعب عدد الأمس

## Only in a terminal

prompt = تخمينك:
type-for-hint = علامة الاستفهام تطلب تلميحًا.
no-hints = لا تلميحات في هذه اللعبة.
type-to-give-up = الحرف q للاستسلام.
try-sentence = أقترح { $guess }.
keys = المفتاح h إن كان تخميني أكبر من عددك، و l إن كان أصغر منه، و c إن كان صحيحًا.
ctrl-c = للخروج من اللعبة: Ctrl-C
any-key = أي مفتاح يبدأ اللعبة.
input-ended = انتهى الإدخال قبل انتهاء اللعبة.
send-command = ليلعب شخص آخر بهذا العدد، يمكنك إرسال هذا الأمر إليه:
