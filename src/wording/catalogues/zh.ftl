### Chinese (Simplified). Model-translated, and not yet read by a native speaker.
### The notes for translators are in en.ftl.

## The language itself

language-name = 简体中文
language-direction = ltr
list-comma = 、

## Around every page

site = 猜数字
description = 三个猜数字游戏，还有教练教你怎么赢。
title-warmer = 近了还是远了
title-classic = 大了还是小了
title-highlow = 你想一个数
you-guess = 你来猜
i-guess = 我来猜
menu = 游戏
today = 今天的数字
set-up = 设置游戏
leave-set-game = 退出为你出的这道题
languages = 语言
back = 返回
range = { $from } 到 { $to }
at-most = 最多猜 { $count } 次
set-for-you = 为你出的题
sent-by-friend = 挑战
daily = 每日数字

## The start of a game in which the player guesses

start = 猜猜我的数字！
hello-name = 你好，{ $name }！
choose-a-number = 从 1 到 { $max } 中选一个数。
rule-warmer = 比上一次更接近我的数字，我就说“更近了”；不然就说“没有更近”。
rule-classic = 我会告诉你，你猜的数是太大了还是太小了。
may-need-luck = 次数这么少，想赢可能还要靠点运气。
guesses-left = 还能猜 { $count } 次。

## Clues

miss = 不对，不是它。
miss-detail = 找一个比 { $guess } 更接近答案的数。
warmer = 更近了！
warmer-detail = { $guess } 比 { $last } 更接近。
colder = 没有更近。
colder-detail = { $guess } 不比 { $last } 更接近。
too-high = 太大了。
too-high-detail = 我的数字比 { $guess } 小。
too-low = 太小了。
too-low-detail = 我的数字比 { $guess } 大。
guess-again = 再猜一次。

## The same clues after a guess in a list

label-correct = 猜对了
label-miss = 不是它
label-warmer = 更近了
label-colder = 没有更近
label-too-high = 太大
label-too-low = 太小
mark-high = 大了
mark-low = 小了

## A guess that does not count

blank = 你还没有填。
not-a-number = 我看不懂这个数。
use-digits = 请用阿拉伯数字再试一次。
fraction = 只能猜整数。
out-of-range = 这个数不在范围里。
repeat = 你已经猜过 { $guess } 了。
choose-another = 换一个数吧。
did-not-count = 这一次不算。

## The end

won = 猜对啦！
well-done = 真棒！
well-done-name = { $name }，真棒！
you-found = 你猜了 { $count } 次，找到了 { $number }。
you-had-hints = 你用了提示。
out-of-guesses = 次数用完了。
gave-up = 你放弃了。
nice-try = 下次加油！
nice-try-name = { $name }，下次加油！
my-number-was = 我的数字是 { $number }。
game-over = 游戏结束。

## The board and its buttons

board = 数字表
cell-ruled-out = { $number }，不可能
cell-suggested = { $number }，教练的建议
cell-secret = 我的数字
tap-or-type = 点一个数，或者输入
type-a-guess = 输入你猜的数
guess-button = 猜
your-guesses = 你猜过的数
show-hints = 显示提示
hide-hints = 隐藏提示
new-game = 新游戏
give-up = 放弃
play-again = 再玩一次
change-difficulty = 换个难度

## Hints

coach = 教练：
one-left = 只剩下 { $number } 这个数了。
numbers-left = 还剩 { $count } 个数，从 { $from } 到 { $to }。
useful-clue = { $guess } 不会是答案，但能看出答案是不是比 { $cut } 大。
why-clue = 猜 { $guess } 能看出答案是不是比 { $cut } 大。
try-button = 试试 { $guess }

## The review, after a game

review = 回顾
no-guesses = 你一次也没有猜。
well-played = 玩得很好！
found-it = 不错，你找到了我的数字！
all-middle = 你每次都猜了正中间的数。
all-middle-until-last = 在最后一次之前，你每次都猜了正中间的数。
ran-out = 只是次数用完了。
lucky-hit = 猜中的这一次运气真好！当时还剩 { $count } 个数。
could-be = 在你猜 { $guess } 之前，我的数字可能是从 { $from } 到 { $to } 的数。
could-leave = 这样猜，可能会剩下 { $count } 个数。
middle-leaves = 猜正中间的 { $number }，最多只会剩下 { $count } 个。
was-ruled-out = 线索早已排除了 { $guess } 这个数。
middle-was = 正中间的数是 { $number }。
guess-the-middle = 下次请猜剩下的数里正中间的那个。
middle-takes = 从 1 到 { $max }，每次都猜正中间，最多 { $count } 次就能猜中。
guessed-ruled-out = 你猜了 { $guess }，可是线索早已排除了这个数。
slow-guesses = 你猜了 { $first }、{ $second } 和 { $third } 这三个数，可是排除的数不多。
still-left = 猜完以后，{ $total } 个数里还剩 { $count } 个。
you-made = 你猜了 { $count } 次。
coach-takes = 从 1 到 { $max }，教练从头开始玩，最多 { $count } 次就能猜中。
good-way = 有一个好办法：在剩下的数里，猜靠近正中间的数。
halfway = { $last } 和 { $guess } 的正中间是 { $text }。
rules-out = 这就排除了 { $from } 到 { $to }。
rules-out-one = 这就排除了 { $number } 这个数。
known-already = 这一点早就知道了。
not-the-guess = 我的数字不是 { $guess }。
still-gave-clue = { $guess } 这个数早已排除，但还是带来了新线索。
left-out = 接着猜的是这些数：
column-left = 还剩
column-middle = 正中间
column-guess = 猜的数
column-clue = 线索
count-numbers = { $count } 个数
either = { $low } 或 { $high }
already-ruled-out = 早已排除
key-bar = 圆点是猜的数，长条是猜之前剩下的数。
key-faded = 变淡的部分是这条线索排除的数。
key-gap = 缺口是已经猜过的数。
key-middle = 三角形指着正中间。
key-line = 竖线在这一次和上一次猜的数的正中间。线索说明我的数字在竖线的哪一边。
key-star = 星星表示你猜了正中间的数。

## The game in which the computer guesses

think = 想一个数字吧！
welcome = 欢迎！
welcome-name = { $name }，欢迎你！
think-detail = 从 1 到 { $max } 中选一个，我来猜。
ready = 我想好了
other-range = 别的数
type-a-number = 输入游戏里最大的数，比如 500。
my-guess = 我猜是 { $guess }。
middle-of = 还剩从 { $from } 到 { $to } 的数，所以我往中间猜。对吗？
only-one-left = 只剩这一个数了。对吗？
is-too-high = { $guess } 太大了
is-too-low = { $guess } 太小了
is-correct = { $guess } 猜对了
undo = 撤销
change-answer = 修改我对 { $guess } 的回答
so-far = 我猜过的数
your-number = 你的数字是 { $number }！
thanks = 谢谢你陪我玩！
thanks-name = { $name }，谢谢你陪我玩！
cheating = 你在耍赖吗？
perhaps-a-mistake = 也可能是不小心按错了。
nothing-between = 你说 { $low } 太小、{ $high } 太大，可是它们中间没有别的数了。
nothing-below = 你说 1 太大，可是最小的数就是 1。
nothing-above = 你说 { $max } 太小，可是最大的数就是 { $max }。

## Forms

ready-to-play = 准备好了吗？
ask-name = 你叫什么名字？
optional = 可以不填。
name-is-sent = 提交这局游戏时，出题的人会看到你的名字。
difficulty = 难度
difficulty-small = 入门
difficulty-free = 不限次数
difficulty-easy = 简单
difficulty-hard = 困难
difficulty-own = 和刚才一样
start-button = 开始游戏
invite-button = 生成邀请
more-settings = 更多设置
set-up-detail = 可以自己玩，也可以选一个数字让别人猜。
ask-game = 游戏
ask-range = 最大的数
ask-limit = 可以猜几次？
no-limit = 不填就是不限次数。
ask-hints = 提示
hints-player = 让玩的人决定
hints-never = 没有提示
hints-shade = 只显示剩下的数
hints-coach = 教练来帮忙
ask-secret = 要猜的数字
secret-each = 让游戏给每个人选一个新的数字
secret-one = 输入一个数字，大家都猜它
secret-note = 你输入的数字不会显示出来。
not-ready = 还没准备好。
fix-the-box = 请修改标出来的那一格。
type-the-number = 请输入这个数字。
type-again = 请再输入一次这个数字。
not-filled-in = 为了不让别人看到，我没有把它填上。

## What is wrong with a box in a form, or with a part of a link

fault-number = 它必须是 1 到 { $max } 的整数。
fault-list = 它必须是 1 到 { $max } 的整数，用逗号隔开。
fault-choice = 它必须是其中之一：{ $text }。
fault-answers = 它只能由字母 h、l 和 c 组成。
fault-changed = 它必须和游戏写的一模一样。
fault-outside = 它必须代表 1 到 { $max } 的一个数。
fault-twice = 它有两个不同的值。
fault-missing = 它不见了。

## Pages with no game

broken-link = 这个链接坏了。
broken-link-detail = 有一部分丢了或者被改了。请再要一次链接，或者开始新游戏。
broken-part = 坏掉的部分是“{ $key }”。
broken-value = 它写的是“{ $text }”。
too-long = 这个链接太长了。
form-too-long = 请返回，少输入一些。表单里的字太多了。
form-did-not-arrive = 请返回，再提交一次表单。刚才没有收到它。
wrong-method = 这个游戏只回应这些请求：{ $text }。
cannot-start = 游戏没法开始。
no-randomness = 电脑没有给我随机数。请再试一次。

## Friends

copy-this = 点一下文字就能全部选中，然后复制并发出去：
i-found = 我猜了 { $count } 次就找到了。
i-lost = 我没有猜到。
i-had-hints = 我用了提示。
left-before-each = 每次猜之前还剩几个数：
challenge = 挑战朋友
hand-in = 提交这局游戏
send-back = 把成绩发回去
open-invitation = 打开邀请
open-result = 打开结果
shows-the-number = 这个链接会显示答案。只把它发给出题的人。
invitation = 你能猜到这个数字吗？
play = 开始玩
friend-found = 第一位玩家猜了 { $count } 次就猜到了。
friend-lost = 第一位玩家没有猜到。
friend-had-hints = 那一局用了提示。
you-did-better = 你赢了你的朋友！
friend-did-better = 你的朋友成绩更好。
tie = 平局！
first-wins = 1 号玩家赢了！
second-wins = 2 号玩家赢了！
first-player = 1 号玩家：
second-player = 2 号玩家：
who-is-who = 1 号玩家发出挑战，2 号玩家应战。
challenge-back = 换个数字，再比一次
hints-chosen = 提示：
number-is-set = 数字已经选好，藏起来了。
number-each = 每个打开这个链接的人都会得到一个新的数字。
pass-it-on = 分享给别人
hand-over = 现在可以把这台设备交给玩的人了。
send-address = 发送这个链接，或者让别人扫二维码。
copy-address = 复制这个页面的网址，就可以发给别人。
qr-code = 链接的二维码
only-here = 这个链接只能在这台电脑上打开。

## Today's number

next-in-hours = 大约 { $count } 小时后有新的数字。
next-in-minutes = { $count } 分钟后有新的数字。
play-yesterday = 猜昨天的数字

## Only in a terminal

prompt = 你猜：
type-for-hint = 输入 ? 看提示。
no-hints = 这局游戏没有提示。
type-to-give-up = 输入 q 放弃。
try-sentence = 试试 { $guess }。
keys = 我猜得太大就按 h，太小就按 l，猜对了就按 c。
ctrl-c = 按 Ctrl-C 退出游戏。
any-key = 准备好了就按任意键。
input-ended = 游戏还没结束，输入就结束了。
send-command = 想让朋友猜这个数字，就把这条命令发过去：
