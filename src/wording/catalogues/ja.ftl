### Japanese. Model-translated, and not yet read by a native speaker.
### The notes for translators are in en.ftl.

## The language itself

language-name = 日本語
language-direction = ltr
list-comma = 、

## Around every page

site = 数あてゲーム
description = 3つの数あてゲーム。コーチが勝ちかたを教えてくれるよ。
title-warmer = 近づいたかな？
title-classic = 大きい？小さい？
title-highlow = 数を思いうかべて
you-guess = きみがあてる
i-guess = わたしがあてる
menu = ゲーム
today = 今日の数
set-up = ゲームをつくる
leave-set-game = きみに出された問題をやめる
languages = 言語
back = もどる
range = { $from }〜{ $to }
at-most = { $count }回まで
set-for-you = きみへの問題
sent-by-friend = ちょうせん
daily = この日の数

## The start of a game in which the player guesses

start = わたしの数をあててね！
hello-name = こんにちは、{ $name }さん！
choose-a-number = 1から{ $max }までの数をえらんでね。
rule-warmer = 前の予想よりわたしの数に近ければ「近づいた」、そうでなければ「近づいてない」と言うよ。
rule-classic = きみの予想が大きすぎるか小さすぎるか、教えるよ。
may-need-luck = 回数が少ないから、勝つには運もいるかもしれないよ。
guesses-left = あと{ $count }回。

## Clues

miss = ざんねん、ちがうよ。
miss-detail = { $guess }よりも答えに近い数をさがそう。
warmer = 近づいたよ！
warmer-detail = { $guess }は{ $last }より近いよ。
colder = 近づいてないよ。
colder-detail = { $guess }は{ $last }より近くないよ。
too-high = 大きすぎるよ。
too-high-detail = わたしの数は{ $guess }より小さいよ。
too-low = 小さすぎるよ。
too-low-detail = わたしの数は{ $guess }より大きいよ。
guess-again = もう一度どうぞ。

## The same clues after a guess in a list

label-correct = あたり
label-miss = はずれ
label-warmer = 近づいた
label-colder = 近づいてない
label-too-high = 大きすぎ
label-too-low = 小さすぎ
mark-high = 大
mark-low = 小

## A guess that does not count

blank = 何も入っていないよ。
not-a-number = その数は読めないよ。
use-digits = 数字でもう一度入れてね。
fraction = 小数や分数は使えないよ。
out-of-range = その数は使えないよ。
repeat = { $guess }はもうためしたよ。
choose-another = ほかの数をえらんでね。
did-not-count = いまのは回数に入らないよ。

## The end

won = あたり！
well-done = よくできたね！
well-done-name = { $name }さん、よくできたね！
you-found = { $count }回で{ $number }を見つけたね。
you-had-hints = ヒントを使ったね。
out-of-guesses = もう予想できないよ。
gave-up = こうさんだね。
nice-try = がんばったね！
nice-try-name = { $name }さん、がんばったね！
my-number-was = わたしの数は{ $number }だったよ。
game-over = ゲームはおしまい。

## The board and its buttons

board = 数の表
cell-ruled-out = { $number }、答えではない
cell-suggested = { $number }、コーチのおすすめ
cell-secret = わたしの数
tap-or-type = 数をタップするか、入力してね
type-a-guess = 予想を入れてね
guess-button = あてる
your-guesses = きみの予想
show-hints = ヒントを見る
hide-hints = ヒントを消す
new-game = 新しいゲーム
give-up = こうさんする
play-again = もう一回
change-difficulty = レベルをかえる

## Hints

coach = コーチ：
one-left = のこっているのは「{ $number }」という数だけだよ。
numbers-left = のこりは{ $from }から{ $to }までの{ $count }こだよ。
useful-clue = { $guess }は答えではないけど、答えが{ $cut }より大きいかどうかがわかるよ。
why-clue = { $guess }なら、答えが{ $cut }より大きいかどうかがわかるよ。
try-button = { $guess }をためす

## The review, after a game

review = ふりかえり
no-guesses = 一度も予想しなかったね。
well-played = 上手だったね！
found-it = よく見つけたね！
all-middle = 毎回まん中をえらんだね。
all-middle-until-last = さいごの予想の前までは、毎回まん中をえらんだね。
ran-out = 回数がたりなかっただけだよ。
lucky-hit = あたったのは運がよかったね！まだ{ $count }個の数がのこっていたよ。
could-be = きみが{ $guess }をえらぶ前、答えは{ $from }から{ $to }までのどれかだったよ。
could-leave = この予想だと、数が{ $count }個のこることがあるよ。
middle-leaves = まん中の{ $number }なら、のこるのは多くても{ $count }個だよ。
was-ruled-out = 「{ $guess }」という数は、手がかりから答えではないともうわかっていたよ。
middle-was = まん中は{ $number }だったよ。
guess-the-middle = つぎは、のこっている数のまん中をえらぼう。
middle-takes = 1から{ $max }までなら、いつもまん中をえらべば、{ $count }回までにかならず見つかるよ。
guessed-ruled-out = きみは「{ $guess }」をえらんだけれど、その数は手がかりから答えではないともうわかっていたよ。
slow-guesses = きみは「{ $first }」「{ $second }」「{ $third }」をえらんだけれど、のこりの数はあまりへらなかったよ。
still-left = そのあとも、{ $total }個のうち{ $count }個の数がのこっていたよ。
you-made = きみは{ $count }回予想したよ。
coach-takes = 1から{ $max }までなら、コーチははじめからあそぶと、多くても{ $count }回で見つけるよ。
good-way = おすすめのやり方は、のこっている数のまん中あたりをえらぶことだよ。
halfway = { $last }と{ $guess }のちょうどあいだは{ $text }だね。
rules-out = だから、{ $from }から{ $to }までは答えではないよ。
rules-out-one = だから、「{ $number }」という数は答えではないよ。
known-already = それはもうわかっていたよ。
not-the-guess = わたしの数は{ $guess }ではないよ。
still-gave-clue = 「{ $guess }」はもう答えではなかったけれど、新しい手がかりになったよ。
left-out = そのあとの予想はつぎのとおりだよ：
column-left = のこり
column-middle = まん中
column-guess = 予想
column-clue = 手がかり
count-numbers = { $count }個
either = { $low }か{ $high }
already-ruled-out = もう答えではない数
key-bar = 点は予想、ぼうはその前にのこっていた数だよ。
key-faded = 色あせたところは、手がかりで答えではないとわかった数だよ。
key-gap = すきまは、もうためした数だよ。
key-middle = 三角はまん中だよ。
key-line = 線は、その予想と前の予想のちょうどあいだだよ。手がかりで、答えが線のどちらがわにあるかがわかるよ。
key-star = 星は、まん中をえらんだしるしだよ。

## The game in which the computer guesses

think = 数を思いうかべてね！
welcome = ようこそ！
welcome-name = ようこそ、{ $name }さん！
think-detail = 1から{ $max }までの数をひとつえらんでね。わたしがあてるよ。
ready = 決めたよ
other-range = ほかの数
type-a-number = ゲームで使ういちばん大きい数を入れてね。たとえば500だよ。
my-guess = わたしの予想は{ $guess }。
middle-of = きみの数は{ $from }から{ $to }までのどれかだから、まん中をねらうよ。あってる？
only-one-left = のこりはこの数だけだよ。あってる？
is-too-high = { $guess }は大きすぎる
is-too-low = { $guess }は小さすぎる
is-correct = { $guess }であたり
undo = ひとつもどる
change-answer = { $guess }への返事をかえる
so-far = わたしの予想
your-number = きみの数は{ $number }だね！
thanks = あそんでくれてありがとう！
thanks-name = { $name }さん、あそんでくれてありがとう！
cheating = ズルしてない？
perhaps-a-mistake = それとも、まちがえたのかな。
nothing-between = { $low }は小さすぎて{ $high }は大きすぎると言ったけど、そのあいだに数はないよ。
nothing-below = 1は大きすぎると言ったけど、数は1からだよ。
nothing-above = { $max }は小さすぎると言ったけど、数は{ $max }までだよ。

## Forms

ready-to-play = じゅんびはいい？
ask-name = きみの名前は？
optional = 書かなくてもいいよ。
name-is-sent = けっかをていしゅつすると、問題を出した人に名前がとどくよ。
difficulty = レベル
difficulty-small = 小さい数
difficulty-free = 何回でも
difficulty-easy = かんたん
difficulty-hard = むずかしい
difficulty-own = さっきと同じ
start-button = ゲームをはじめる
invite-button = しょうたいリンクをつくる
more-settings = くわしいせってい
set-up-detail = 自分であそぶことも、だれかのために数を決めることもできるよ。
ask-game = ゲーム
ask-range = いちばん大きい数
ask-limit = 何回まで予想できる？
no-limit = 書かなければ、何回でもできるよ。
ask-hints = ヒント
hints-player = あそぶ人が決める
hints-never = ヒントなし
hints-shade = のこりの数だけ見せる
hints-coach = コーチが手つだう
ask-secret = 答えの数
secret-each = あそぶ人ごとに、ゲームに新しい数を決めてもらう
secret-one = みんなに同じ数を自分で入れる
secret-note = 入れた数は見えないよ。
not-ready = まだはじめられないよ。
fix-the-box = しるしのついたところを直してね。
type-the-number = 数を入れてね。
type-again = 数をもう一度入れてね。
not-filled-in = だれにも見えないように、からっぽにしてあるよ。

## What is wrong with a box in a form, or with a part of a link

fault-number = 1から{ $max }までの整数にしてね。
fault-list = 1から{ $max }までの整数を、コンマで区切ってね。
fault-choice = つぎのどれかにしてね：{ $text }。
fault-answers = 使える文字はh、l、cだけだよ。
fault-changed = ゲームが書いたとおりでないと使えないよ。
fault-outside = 1から{ $max }までの数を表していないと使えないよ。
fault-twice = ちがう値がふたつ入っているよ。
fault-missing = それが見つからないよ。

## Pages with no game

broken-link = リンクがこわれているよ。
broken-link-detail = 一部がなくなったか、かわったみたい。もう一度リンクをもらうか、新しいゲームをはじめてね。
broken-part = こわれているのは「{ $key }」だよ。
broken-value = そこには「{ $text }」と書いてあるよ。
too-long = リンクが長すぎるよ。
form-too-long = もどって、もっと短く入れてね。フォームの文字が多すぎるよ。
form-did-not-arrive = もどって、フォームをもう一度送ってね。フォームがとどかなかったよ。
wrong-method = このゲームはつぎのリクエストにだけ答えるよ：{ $text }。
cannot-start = ゲームをはじめられないよ。
no-randomness = コンピューターが数をえらべなかったよ。もう一度ためしてね。

## Friends

copy-this = 下の文をタップすると、ぜんぶえらべるよ。コピーして送ろう：
i-found = { $count }回で見つけたよ。
i-lost = 見つけられなかったよ。
i-had-hints = ヒントを使ったよ。
left-before-each = それぞれの予想の前にのこっていた数の個数：
challenge = 友だちにちょうせんする
hand-in = けっかをていしゅつする
send-back = けっかを送りかえす
open-invitation = しょうたいのページを開く
open-result = けっかのページを開く
shows-the-number = リンクを開くと答えが見えるよ。問題を出した人にだけ送ってね。
invitation = この数をあてられる？
play = あそぶ
friend-found = 1人目は{ $count }回で見つけたよ。
friend-lost = 1人目は見つけられなかったよ。
friend-had-hints = その人はヒントを使ったよ。
you-did-better = 友だちに勝ったよ！
friend-did-better = 友だちの勝ちだよ。
tie = 引き分け！
first-wins = プレイヤー1の勝ち！
second-wins = プレイヤー2の勝ち！
first-player = プレイヤー1：
second-player = プレイヤー2：
who-is-who = プレイヤー1がちょうせんを送って、プレイヤー2がそれにこたえたよ。
challenge-back = 新しい数でもう一度しょうぶする
hints-chosen = ヒント：
number-is-set = 数はもう決めて、かくしてあるよ。
number-each = このリンクを開いた人ごとに、新しい数になるよ。
pass-it-on = みんなに送ろう
hand-over = このまま、あそぶ人にわたしてもだいじょうぶ。
send-address = このリンクを送るか、コードを読みとってもらおう。
copy-address = 送るときは、このページのアドレスをコピーしてね。
qr-code = リンクのQRコード
only-here = このリンクは、このコンピューターでしか開けないよ。

## Today's number

next-in-hours = つぎの数まで、あと{ $count }時間くらいだよ。
next-in-minutes = つぎの数まで、あと{ $count }分だよ。
play-yesterday = きのうの数であそぶ

## Only in a terminal

prompt = きみの予想：
type-for-hint = ヒントがほしいときは ? を入れてね。
no-hints = このゲームにヒントはないよ。
type-to-give-up = こうさんするときは q を入れてね。
try-sentence = { $guess }をためしてみよう。
keys = わたしの予想が大きすぎたら h、小さすぎたら l、あたりなら c をおしてね。
ctrl-c = Ctrl-C でやめられるよ。
any-key = じゅんびができたら、どれかキーをおしてね。
input-ended = ゲームのとちゅうで入力がおわったよ。
send-command = 友だちにこの数をあててもらうには、このコマンドを送ってね：
