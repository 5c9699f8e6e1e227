### Portuguese (Brazil). Model-translated, and not yet read by a native speaker.
### The notes for translators are in en.ftl.

## The language itself

language-name = Português
language-direction = ltr
list-comma = ,{" "}

## Around every page

site = Adivinhe o número
description = Três jogos de adivinhar números, com um guia que ensina a ganhar.
title-warmer = Quente ou frio
title-classic = Maior ou menor
title-highlow = Pense num número
you-guess = Você adivinha
i-guess = Eu adivinho
menu = Jogos
today = Número de hoje
set-up = Criar um jogo
leave-set-game = Sair do jogo que foi feito para você
languages = Idioma
back = Voltar
range = { $from } a { $to }
at-most = { $count ->
    [one] no máximo { $count } palpite
   *[other] no máximo { $count } palpites
}
set-for-you = Feito para você
sent-by-friend = Desafio
daily = Número do dia

## The start of a game in which the player guesses

start = Adivinhe meu número!
hello-name = Oi, { $name }!
choose-a-number = Escolha um número de 1 a { $max }.
rule-warmer = “Mais quente” é mais perto do meu número que seu último palpite. Se não for, é “mais frio”.
rule-classic = Eu digo se seu palpite é alto demais ou baixo demais.
may-need-luck = Com tão poucos palpites, talvez você precise de sorte para ganhar.
guesses-left = { $count ->
    [one] Resta { $count } palpite.
   *[other] Restam { $count } palpites.
}

## Clues

miss = Não, não é esse.
miss-detail = Tente chegar mais perto que o { $guess }.
warmer = Está esquentando!
warmer-detail = O { $guess } está mais perto que o { $last }.
colder = Está esfriando.
colder-detail = O { $guess } não está mais perto que o { $last }.
too-high = Alto demais.
too-high-detail = Meu número é menor que { $guess }.
too-low = Baixo demais.
too-low-detail = Meu número é maior que { $guess }.
guess-again = Tente de novo.

## The same clues after a guess in a list

label-correct = certo
label-miss = não é
label-warmer = mais quente
label-colder = mais frio
label-too-high = alto demais
label-too-low = baixo demais
mark-high = alto
mark-low = baixo

## A guess that does not count

blank = Ficou em branco.
not-a-number = Não entendi esse número.
use-digits = Tente de novo, com algarismos.
fraction = Só números inteiros.
out-of-range = Esse número não vale.
repeat = Você já tentou o { $guess }.
choose-another = Escolha outro número.
did-not-count = Esse palpite não contou.

## The end

won = Acertou!
well-done = Muito bem!
well-done-name = Muito bem, { $name }!
you-found = { $count ->
    [one] Você achou o { $number } com { $count } palpite.
   *[other] Você achou o { $number } com { $count } palpites.
}
you-had-hints = Você jogou com dicas.
out-of-guesses = Acabaram os palpites.
gave-up = Você desistiu.
nice-try = Valeu a tentativa!
nice-try-name = Valeu a tentativa, { $name }!
my-number-was = Meu número era { $number }.
game-over = Fim de jogo.

## The board and its buttons

board = Números
cell-ruled-out = { $number }, não pode ser
cell-suggested = { $number }, o palpite do guia
cell-secret = meu número
tap-or-type = Toque num número ou digite
type-a-guess = Digite um palpite
guess-button = Tentar
your-guesses = Seus palpites
show-hints = Mostrar dicas
hide-hints = Esconder dicas
new-game = Novo jogo
give-up = Desistir
play-again = Jogar de novo
change-difficulty = Mudar o nível

## Hints

coach = Guia:
one-left = Só resta o { $number }.
numbers-left = { $count ->
    [one] Resta { $count } número, de { $from } a { $to }.
   *[other] Restam { $count } números, de { $from } a { $to }.
}
useful-clue = O { $guess } não pode ser meu número, mas a pista dele mostra se o meu é maior que { $cut }.
why-clue = O { $guess } mostra se meu número é maior que { $cut }.
try-button = Tente { $guess }

## The review, after a game

review = Como foi
no-guesses = Você não deu nenhum palpite.
well-played = Jogou bem!
found-it = Boa, você achou meu número!
all-middle = Você tentou o meio todas as vezes.
all-middle-until-last = Antes do último palpite, você tentou o meio todas as vezes.
ran-out = Só faltaram palpites.
lucky-hit = Você teve sorte ao acertar! Ainda restavam { $count } números.
could-be = Antes de você tentar o { $guess }, meu número podia ser de { $from } a { $to }.
could-leave = Seu palpite podia deixar { $count } números.
middle-leaves = Tentar o { $number }, o meio, podia deixar no máximo { $count }.
was-ruled-out = As pistas já tinham eliminado o número { $guess }.
middle-was = O meio era o { $number }.
guess-the-middle = Da próxima vez, tente o meio dos números que restam.
middle-takes = { $count ->
    [one] De 1 a { $max }, quem sempre tenta o meio nunca precisa de mais de { $count } palpite.
   *[other] De 1 a { $max }, quem sempre tenta o meio nunca precisa de mais de { $count } palpites.
}
guessed-ruled-out = Você tentou o { $guess }, mas as pistas já tinham eliminado esse número.
slow-guesses = Você tentou os números { $first }, { $second } e { $third }, mas isso eliminou pouco.
still-left = Depois, ainda restavam { $count } de { $total } números.
you-made = { $count ->
    [one] Você deu { $count } palpite.
   *[other] Você deu { $count } palpites.
}
coach-takes = { $count ->
    [one] De 1 a { $max }, o guia precisa de no máximo { $count } palpite quando joga desde o começo.
   *[other] De 1 a { $max }, o guia precisa de no máximo { $count } palpites quando joga desde o começo.
}
good-way = Um bom jeito de jogar: tente perto do meio dos números que restam.
halfway = No meio do caminho entre { $last } e { $guess } fica { $text }.
rules-out = Isso elimina os números de { $from } a { $to }.
rules-out-one = Isso elimina o número { $number }.
known-already = Isso já se sabia.
not-the-guess = Meu número não é o { $guess }.
still-gave-clue = O { $guess } já estava eliminado, mas deu uma pista nova.
left-out = Depois vieram estes palpites:
column-left = Restam
column-middle = Meio
column-guess = Palpite
column-clue = Pista
count-numbers = { $count ->
    [one] { $count } número
   *[other] { $count } números
}
either = { $low } ou { $high }
already-ruled-out = já eliminado
key-bar = Ponto: o palpite. Barra: os números que restavam antes do palpite.
key-faded = Parte apagada: o que a pista eliminou.
key-gap = Espaço: um número que você já tinha tentado.
key-middle = Triângulo: o meio.
key-line = Traço: o meio do caminho entre o palpite e o anterior. A pista mostra de que lado está meu número.
key-star = Estrela: você tentou o meio.

## The game in which the computer guesses

think = Pense num número!
welcome = Oi!
welcome-name = Oi, { $name }!
think-detail = Escolha um de 1 a { $max }, e eu adivinho.
ready = Já pensei
other-range = Outro número
type-a-number = Digite o maior número do jogo, por exemplo 500.
my-guess = Meu palpite é { $guess }.
middle-of = Seu número é de { $from } a { $to }, então eu miro no meio. Acertei?
only-one-left = É o único número que resta. Acertei?
is-too-high = { $guess } é alto demais
is-too-low = { $guess } é baixo demais
is-correct = { $guess } está certo
undo = Desfazer
change-answer = Mudar o que eu disse sobre o { $guess }
so-far = Meus palpites
your-number = Seu número é { $number }!
thanks = Valeu por jogar!
thanks-name = Valeu por jogar, { $name }!
cheating = Você está trapaceando?
perhaps-a-mistake = Ou talvez tenha sido um engano.
nothing-between = Você disse que { $low } é baixo demais e { $high } é alto demais, mas não existe número entre eles.
nothing-below = Você disse que 1 é alto demais, mas os números começam em 1.
nothing-above = Você disse que { $max } é baixo demais, mas os números terminam em { $max }.

## Forms

ready-to-play = Vamos jogar?
ask-name = Qual é o seu nome?
optional = Pode deixar em branco.
name-is-sent = Quando você entregar seu jogo, quem o criou vai ver seu nome.
difficulty = Nível
difficulty-small = Pequeno
difficulty-free = Sem limite
difficulty-easy = Fácil
difficulty-hard = Difícil
difficulty-own = Como antes
start-button = Começar o jogo
invite-button = Criar um convite
more-settings = Mais opções
set-up-detail = Jogue você, ou escolha o número para outra pessoa.
ask-game = Jogo
ask-range = Maior número
ask-limit = Quantos palpites?
no-limit = Deixe em branco para jogar sem limite.
ask-hints = Dicas
hints-player = Quem joga decide
hints-never = Sem dicas
hints-shade = Só mostrar os números que restam
hints-coach = O guia ajuda
ask-secret = O número a descobrir
secret-each = O jogo escolhe um número novo para cada pessoa
secret-one = Digitar um só número para todos
secret-note = O que você digita fica escondido.
not-ready = Ainda falta algo.
fix-the-box = Corrija o campo marcado.
type-the-number = Digite o número.
type-again = Digite o número de novo.
not-filled-in = Não preenchi, para ninguém ver.

## What is wrong with a box in a form, or with a part of a link

fault-number = Precisa ser um número inteiro de 1 a { $max }.
fault-list = Precisa ter números inteiros de 1 a { $max }, separados por vírgulas.
fault-choice = Precisa ser uma destas opções: { $text }.
fault-answers = Só pode ter as letras h, l e c.
fault-changed = Precisa estar exatamente como o jogo escreveu.
fault-outside = Precisa representar um número de 1 a { $max }.
fault-twice = Tem dois valores diferentes.
fault-missing = Ela está faltando.

## Pages with no game

broken-link = Este link está quebrado.
broken-link-detail = Uma parte sumiu ou mudou. Peça o link de novo, ou comece um novo jogo.
broken-part = A parte quebrada é “{ $key }”.
broken-value = Ela diz “{ $text }”.
too-long = Este link é longo demais.
form-too-long = Volte e digite menos. O formulário tem texto demais.
form-did-not-arrive = Volte e envie o formulário de novo. Ele não chegou.
wrong-method = Este jogo só responde a estes pedidos: { $text }.
cannot-start = O jogo não pode começar.
no-randomness = O computador não sorteou um número. Tente de novo.

## Friends

copy-this = Toque no texto para selecioná-lo. Depois copie e envie:
i-found = { $count ->
    [one] Achei com { $count } palpite.
   *[other] Achei com { $count } palpites.
}
i-lost = Não achei.
i-had-hints = Joguei com dicas.
left-before-each = Quantos números restavam antes de cada palpite:
challenge = Desafie alguém
hand-in = Entregue seu jogo
send-back = Mande seu resultado de volta
open-invitation = Abrir o convite
open-result = Abrir o resultado
shows-the-number = O link mostra o número. Envie só para quem criou o jogo.
invitation = Você consegue achar o número?
play = Jogar
friend-found = { $count ->
    [one] A primeira pessoa achou com { $count } palpite.
   *[other] A primeira pessoa achou com { $count } palpites.
}
friend-lost = A primeira pessoa não achou.
friend-had-hints = Ela usou dicas.
you-did-better = Você venceu o desafio!
friend-did-better = Quem te desafiou foi melhor.
tie = Deu empate!
first-wins = A pessoa 1 venceu!
second-wins = A pessoa 2 venceu!
first-player = Pessoa 1:
second-player = Pessoa 2:
who-is-who = A pessoa 1 mandou o desafio, e a pessoa 2 respondeu.
challenge-back = Revanche com um novo número
hints-chosen = Dicas:
number-is-set = O número está escolhido e escondido.
number-each = Cada pessoa que abrir este link recebe um número novo.
pass-it-on = Passe adiante
hand-over = Você já pode passar este aparelho para quem vai jogar.
send-address = Envie este link, ou deixe que escaneiem o código.
copy-address = Para enviar, copie o endereço desta página.
qr-code = Código QR do link
only-here = Este link só funciona neste computador.

## Today's number

next-in-hours = { $count ->
    [one] O próximo número chega em cerca de { $count } hora.
   *[other] O próximo número chega em cerca de { $count } horas.
}
next-in-minutes = { $count ->
    [one] O próximo número chega em { $count } minuto.
   *[other] O próximo número chega em { $count } minutos.
}
play-yesterday = Jogue o número de ontem

## Only in a terminal

prompt = Seu palpite:
type-for-hint = Digite ? para uma dica.
no-hints = Este jogo não tem dicas.
type-to-give-up = Digite q para desistir.
try-sentence = Tente { $guess }.
keys = Aperte h se meu palpite for alto demais, l se for baixo demais, ou c se estiver certo.
ctrl-c = Ctrl-C sai do jogo.
any-key = Aperte qualquer tecla para começar.
input-ended = A entrada acabou antes do jogo.
send-command = Para alguém jogar com este número, envie este comando:
