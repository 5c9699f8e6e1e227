### Spanish. Model-translated, and not yet read by a native speaker.
### The notes for translators are in en.ftl.

## The language itself

language-name = Español
language-direction = ltr
list-comma = ,{" "}

## Around every page

site = Adivina el número
description = Tres juegos de adivinar números, con un guía que te enseña a ganar.
title-warmer = Frío o caliente
title-classic = Mayor o menor
title-highlow = Piensa un número
you-guess = Adivinas tú
i-guess = Adivino yo
menu = Juegos
today = Número de hoy
set-up = Crear un juego
leave-set-game = Salir del juego que eligieron para ti
languages = Idioma
back = Volver
range = { $from } a { $to }
at-most = { $count ->
    [one] { $count } intento como máximo
   *[other] { $count } intentos como máximo
}
set-for-you = Elegido para ti
sent-by-friend = Reto
daily = Número del día

## The start of a game in which the player guesses

start = ¡Adivina mi número!
hello-name = ¡Hola, { $name }!
choose-a-number = Elige un número del 1 al { $max }.
rule-warmer = «Más caliente» es más cerca de mi número que tu último intento. Si no, digo «más frío».
rule-classic = Te diré si tu intento es demasiado alto o demasiado bajo.
may-need-luck = Con tan pocos intentos, quizá necesites algo de suerte para ganar.
guesses-left = { $count ->
    [one] Queda { $count } intento.
   *[other] Quedan { $count } intentos.
}

## Clues

miss = No, ese no es.
miss-detail = Intenta acercarte más que con el { $guess }.
warmer = ¡Más caliente!
warmer-detail = El { $guess } está más cerca que el { $last }.
colder = Más frío.
colder-detail = El { $guess } no está más cerca que el { $last }.
too-high = Demasiado alto.
too-high-detail = Mi número es menor que { $guess }.
too-low = Demasiado bajo.
too-low-detail = Mi número es mayor que { $guess }.
guess-again = Prueba otra vez.

## The same clues after a guess in a list

label-correct = correcto
label-miss = no es
label-warmer = más caliente
label-colder = más frío
label-too-high = demasiado alto
label-too-low = demasiado bajo
mark-high = alto
mark-low = bajo

## A guess that does not count

blank = No escribiste nada.
not-a-number = No entiendo ese número.
use-digits = Prueba otra vez, con cifras.
fraction = Solo números enteros.
out-of-range = Ese número no vale.
repeat = Ya probaste el { $guess }.
choose-another = Elige otro número.
did-not-count = Ese intento no cuenta.

## The end

won = ¡Acertaste!
well-done = ¡Muy bien!
well-done-name = ¡Muy bien, { $name }!
you-found = { $count ->
    [one] Encontraste el { $number } en { $count } intento.
   *[other] Encontraste el { $number } en { $count } intentos.
}
you-had-hints = Jugaste con ayuda.
out-of-guesses = No quedan intentos.
gave-up = Te rendiste.
nice-try = ¡Ánimo!
nice-try-name = ¡Ánimo, { $name }!
my-number-was = Mi número era el { $number }.
game-over = Fin del juego.

## The board and its buttons

board = Números
cell-ruled-out = { $number }, no puede ser
cell-suggested = { $number }, el intento del guía
cell-secret = mi número
tap-or-type = Toca un número o escríbelo
type-a-guess = Escribe un número
guess-button = Probar
your-guesses = Tus intentos
show-hints = Mostrar ayuda
hide-hints = Ocultar ayuda
new-game = Juego nuevo
give-up = Me rindo
play-again = Jugar otra vez
change-difficulty = Cambiar dificultad

## Hints

coach = Guía:
one-left = Solo queda el { $number }.
numbers-left = { $count ->
    [one] Queda { $count } número, del { $from } al { $to }.
   *[other] Quedan { $count } números, del { $from } al { $to }.
}
useful-clue = El { $guess } no puede ser mi número, pero su pista dice si mi número es mayor que { $cut }.
why-clue = El { $guess } muestra si mi número es mayor que { $cut }.
try-button = Prueba { $guess }

## The review, after a game

review = Repaso
no-guesses = No hiciste ningún intento.
well-played = ¡Bien jugado!
found-it = ¡Bien, encontraste mi número!
all-middle = Probaste el centro todas las veces.
all-middle-until-last = Antes de tu último intento, probaste el centro todas las veces.
ran-out = Solo se te acabaron los intentos.
lucky-hit = ¡Tuviste suerte al acertar! Aún quedaban { $count } números.
could-be = Antes de que probaras el { $guess }, mi número podía ser uno del { $from } al { $to }.
could-leave = Tu intento podía dejar { $count } números.
middle-leaves = Probar el { $number }, el centro, podía dejar { $count } como máximo.
was-ruled-out = Las pistas ya habían descartado el número { $guess }.
middle-was = El centro era el { $number }.
guess-the-middle = La próxima vez, prueba el centro de los números que quedan.
middle-takes = { $count ->
    [one] Del 1 al { $max }, quien siempre prueba el centro nunca necesita más de { $count } intento.
   *[other] Del 1 al { $max }, quien siempre prueba el centro nunca necesita más de { $count } intentos.
}
guessed-ruled-out = Probaste el { $guess }, pero las pistas ya habían descartado ese número.
slow-guesses = Probaste los números { $first }, { $second } y { $third }, pero eso descartó poco.
still-left = Después aún quedaban { $count } de { $total } números.
you-made = { $count ->
    [one] Hiciste { $count } intento.
   *[other] Hiciste { $count } intentos.
}
coach-takes = { $count ->
    [one] Del 1 al { $max }, el guía necesita { $count } intento como máximo si juega desde el principio.
   *[other] Del 1 al { $max }, el guía necesita { $count } intentos como máximo si juega desde el principio.
}
good-way = Una buena forma de jugar: prueba cerca del centro de los números que quedan.
halfway = A medio camino entre { $last } y { $guess } está { $text }.
rules-out = Eso descarta del { $from } al { $to }.
rules-out-one = Eso descarta el número { $number }.
known-already = Eso ya se sabía.
not-the-guess = Mi número no es el { $guess }.
still-gave-clue = El { $guess } ya estaba descartado, pero dio una pista nueva.
left-out = Luego vinieron estos intentos:
column-left = Quedan
column-middle = Centro
column-guess = Intento
column-clue = Pista
count-numbers = { $count ->
    [one] { $count } número
   *[other] { $count } números
}
either = { $low } o { $high }
already-ruled-out = ya descartado
key-bar = Punto: el intento. Barra: los números que quedaban antes del intento.
key-faded = Parte apagada: lo que descartó la pista.
key-gap = Hueco: un número que ya habías probado.
key-middle = Triángulo: el centro.
key-line = Raya: a medio camino entre el intento y el anterior. La pista dice de qué lado está mi número.
key-star = Estrella: probaste el centro.

## The game in which the computer guesses

think = ¡Piensa un número!
welcome = ¡Hola!
welcome-name = ¡Hola, { $name }!
think-detail = Elige uno del 1 al { $max } y yo lo adivino.
ready = ¡Ya lo tengo!
other-range = Otro número
type-a-number = Escribe el número más alto del juego, por ejemplo 500.
my-guess = Yo digo { $guess }.
middle-of = Tu número es uno del { $from } al { $to }, así que apunto al centro. ¿Es ese?
only-one-left = Es el único número que queda. ¿Es ese?
is-too-high = { $guess } es demasiado alto
is-too-low = { $guess } es demasiado bajo
is-correct = { $guess } es correcto
undo = Deshacer
change-answer = Cambiar lo que dije sobre el { $guess }
so-far = Mis intentos
your-number = ¡Tu número es el { $number }!
thanks = ¡Gracias por jugar!
thanks-name = ¡Gracias por jugar, { $name }!
cheating = ¿Estás haciendo trampa?
perhaps-a-mistake = O quizá fue un error.
nothing-between = Dijiste que { $low } es demasiado bajo y { $high } es demasiado alto, pero no hay ningún número entre los dos.
nothing-below = Dijiste que 1 es demasiado alto, pero los números empiezan en 1.
nothing-above = Dijiste que { $max } es demasiado bajo, pero los números terminan en { $max }.

## Forms

ready-to-play = ¿Jugamos?
ask-name = ¿Cómo te llamas?
optional = Puedes dejarlo vacío.
name-is-sent = Cuando entregues tu juego, quien lo creó verá tu nombre.
difficulty = Dificultad
difficulty-small = Pequeño
difficulty-free = Sin límite
difficulty-easy = Fácil
difficulty-hard = Difícil
difficulty-own = Como antes
start-button = Empezar el juego
invite-button = Crear una invitación
more-settings = Más opciones
set-up-detail = Juega tú, o elige el número para otra persona.
ask-game = Juego
ask-range = Número más alto
ask-limit = ¿Cuántos intentos?
no-limit = Déjalo vacío para jugar sin límite.
ask-hints = Ayuda
hints-player = Lo decide quien juega
hints-never = Sin ayuda
hints-shade = Solo mostrar los números que quedan
hints-coach = El guía ayuda
ask-secret = El número que hay que adivinar
secret-each = Que el juego elija un número nuevo para cada persona
secret-one = Escribir un mismo número para todos
secret-note = Lo que escribas queda oculto.
not-ready = Aún falta algo.
fix-the-box = Corrige la casilla marcada.
type-the-number = Escribe el número.
type-again = Escribe el número otra vez.
not-filled-in = No lo puse en la casilla para que nadie lo vea.

## What is wrong with a box in a form, or with a part of a link

fault-number = Debe ser un número entero del 1 al { $max }.
fault-list = Debe tener números enteros del 1 al { $max }, separados por comas.
fault-choice = Debe ser una de estas opciones: { $text }.
fault-answers = Solo puede tener las letras h, l y c.
fault-changed = Debe estar tal como la escribió el juego.
fault-outside = Debe representar un número del 1 al { $max }.
fault-twice = Tiene dos valores distintos.
fault-missing = Falta en el enlace.

## Pages with no game

broken-link = Este enlace está roto.
broken-link-detail = Una parte se perdió o cambió. Pide el enlace otra vez, o empieza un juego nuevo.
broken-part = La parte rota es «{ $key }».
broken-value = Dice «{ $text }».
too-long = Este enlace es demasiado largo.
form-too-long = Vuelve atrás y escribe menos. El formulario tiene demasiado texto.
form-did-not-arrive = Vuelve atrás y envía el formulario otra vez. No llegó.
wrong-method = Este juego solo responde a estas peticiones: { $text }.
cannot-start = El juego no puede empezar.
no-randomness = El equipo no me dio un número al azar. Prueba otra vez.

## Friends

copy-this = Toca el texto para seleccionarlo. Luego cópialo y envíalo:
i-found = { $count ->
    [one] Lo encontré en { $count } intento.
   *[other] Lo encontré en { $count } intentos.
}
i-lost = No lo encontré.
i-had-hints = Jugué con ayuda.
left-before-each = Cuántos números quedaban antes de cada intento:
challenge = Reta a alguien
hand-in = Entrega tu juego
send-back = Responde con tu resultado
open-invitation = Abrir la invitación
open-result = Abrir el resultado
shows-the-number = El enlace muestra el número. Envíalo solo a quien creó el juego.
invitation = ¿Puedes encontrar el número?
play = Jugar
friend-found = { $count ->
    [one] La primera persona lo encontró en { $count } intento.
   *[other] La primera persona lo encontró en { $count } intentos.
}
friend-lost = La primera persona no lo encontró.
friend-had-hints = Esa persona tuvo ayuda.
you-did-better = ¡Ganaste a tu rival!
friend-did-better = Tu rival lo hizo mejor.
tie = ¡Empate!
first-wins = ¡Gana la persona 1!
second-wins = ¡Gana la persona 2!
first-player = Persona 1:
second-player = Persona 2:
who-is-who = La persona 1 envió el reto y la persona 2 lo respondió.
challenge-back = Revancha con un número nuevo
hints-chosen = Ayuda:
number-is-set = El número ya está elegido y oculto.
number-each = Cada persona que abra este enlace tendrá un número nuevo.
pass-it-on = Compártelo
hand-over = Ya puedes pasarle este aparato a quien va a jugar.
send-address = Envía este enlace, o deja que escaneen el código.
copy-address = Para enviarlo, copia la dirección de esta página.
qr-code = Código QR del enlace
only-here = Este enlace solo funciona en este equipo.

## Today's number

next-in-hours = { $count ->
    [one] El próximo número llega en más o menos { $count } hora.
   *[other] El próximo número llega en más o menos { $count } horas.
}
next-in-minutes = { $count ->
    [one] El próximo número llega en { $count } minuto.
   *[other] El próximo número llega en { $count } minutos.
}
play-yesterday = Juega el número de ayer

## Only in a terminal

prompt = Tu intento:
type-for-hint = Escribe ? para pedir ayuda.
no-hints = Este juego no tiene ayuda.
type-to-give-up = Escribe q para rendirte.
try-sentence = Prueba el { $guess }.
keys = Pulsa h si mi intento es demasiado alto, l si es demasiado bajo, o c si es correcto.
ctrl-c = Con Ctrl-C sales del juego.
any-key = Pulsa una tecla para empezar.
input-ended = La entrada terminó antes que el juego.
send-command = Para que alguien juegue con este número, envíale este comando:
