### French. Model-translated, and not yet read by a native speaker.
### The notes for translators are in en.ftl.

## The language itself

language-name = Français
language-direction = ltr
list-comma = ,{" "}

## Around every page

site = Devine le nombre
description = Trois jeux pour deviner un nombre, avec un coach qui te montre comment gagner.
title-warmer = Chaud ou froid
title-classic = Plus ou moins
title-highlow = Pense à un nombre
you-guess = Tu devines
i-guess = Je devine
menu = Jeux
today = Nombre du jour
set-up = Créer une partie
leave-set-game = Quitter la partie choisie pour toi
languages = Langue
back = Retour
range = { $from } à { $to }
at-most = { $count ->
    [one] { $count } essai au plus
   *[other] { $count } essais au plus
}
set-for-you = Choisi pour toi
sent-by-friend = Défi
daily = Nombre du jour

## The start of a game in which the player guesses

start = Devine mon nombre !
hello-name = Salut, { $name } !
choose-a-number = Choisis un nombre de 1 à { $max }.
rule-warmer = Tu chauffes si tu es plus près de mon nombre qu’à ton dernier essai. Sinon, tu refroidis.
rule-classic = Je te dirai si ton essai est trop grand ou trop petit.
may-need-luck = Avec si peu d’essais, il te faudra peut-être un peu de chance.
guesses-left = { $count ->
    [one] Encore { $count } essai.
   *[other] Encore { $count } essais.
}

## Clues

miss = Non, ce n’est pas ça.
miss-detail = Essaie d’être plus près que { $guess }.
warmer = Tu chauffes !
warmer-detail = { $guess } est plus près que { $last }.
colder = Tu refroidis.
colder-detail = { $guess } n’est pas plus près que { $last }.
too-high = Trop grand.
too-high-detail = Mon nombre est plus petit que { $guess }.
too-low = Trop petit.
too-low-detail = Mon nombre est plus grand que { $guess }.
guess-again = Essaie encore.

## The same clues after a guess in a list

label-correct = trouvé
label-miss = raté
label-warmer = plus chaud
label-colder = plus froid
label-too-high = trop grand
label-too-low = trop petit
mark-high = grand
mark-low = petit

## A guess that does not count

blank = Tu n’as rien écrit.
not-a-number = Je n’arrive pas à lire ce nombre.
use-digits = Essaie encore, avec des chiffres.
fraction = Il faut un nombre entier.
out-of-range = Ce nombre est hors jeu.
repeat = Tu as déjà essayé { $guess }.
choose-another = Choisis un autre nombre.
did-not-count = Cet essai ne compte pas.

## The end

won = Tu as trouvé !
well-done = Bravo !
well-done-name = Bravo, { $name } !
you-found = { $count ->
    [one] Tu as trouvé { $number } en { $count } essai.
   *[other] Tu as trouvé { $number } en { $count } essais.
}
you-had-hints = Tu as joué avec l’aide.
out-of-guesses = Tu n’as plus d’essais.
gave-up = Tu as abandonné.
nice-try = Bien tenté !
nice-try-name = Bien tenté, { $name } !
my-number-was = Mon nombre était { $number }.
game-over = La partie est finie.

## The board and its buttons

board = Nombres
cell-ruled-out = { $number }, impossible
cell-suggested = { $number }, le choix du coach
cell-secret = mon nombre
tap-or-type = Touche ou écris un nombre
type-a-guess = Écris un nombre
guess-button = Essayer
your-guesses = Tes essais
show-hints = Voir l’aide
hide-hints = Cacher l’aide
new-game = Nouvelle partie
give-up = Abandonner
play-again = Rejouer
change-difficulty = Changer de niveau

## Hints

coach = Coach :
one-left = Il ne reste que le nombre { $number }.
numbers-left = { $count ->
    [one] Il reste { $count } nombre, de { $from } à { $to }.
   *[other] Il reste { $count } nombres, de { $from } à { $to }.
}
useful-clue = { $guess } ne peut pas être mon nombre, mais son indice dit si le mien est plus grand que { $cut }.
why-clue = Essayer { $guess } montre si mon nombre est plus grand que { $cut }.
try-button = Essaie { $guess }

## The review, after a game

review = Bilan
no-guesses = Tu n’as fait aucun essai.
well-played = Bien joué !
found-it = Bien, tu as trouvé mon nombre !
all-middle = Tu as proposé le milieu à chaque fois.
all-middle-until-last = Avant ton dernier essai, tu as proposé le milieu à chaque fois.
ran-out = Il t’a seulement manqué des essais.
lucky-hit = Tu as eu de la chance de tomber juste ! Il restait encore { $count } nombres.
could-be = Avant que tu proposes { $guess }, mon nombre pouvait aller de { $from } à { $to }.
could-leave = Ton essai pouvait laisser { $count } nombres.
middle-leaves = Proposer { $number }, le milieu, en laissait { $count } au plus.
was-ruled-out = Les indices avaient déjà exclu le nombre { $guess }.
middle-was = Le milieu était { $number }.
guess-the-middle = La prochaine fois, propose le milieu des nombres qui restent.
middle-takes = { $count ->
    [one] De 1 à { $max }, en proposant toujours le milieu, il faut { $count } essai au plus.
   *[other] De 1 à { $max }, en proposant toujours le milieu, il faut { $count } essais au plus.
}
guessed-ruled-out = Tu as proposé { $guess }, mais les indices avaient déjà exclu ce nombre.
slow-guesses = Tu as proposé { $first }, { $second } et { $third }, mais cela a exclu peu de nombres.
still-left = Après ces essais, il restait encore { $count } nombres sur { $total }.
you-made = { $count ->
    [one] Tu as fait { $count } essai.
   *[other] Tu as fait { $count } essais.
}
coach-takes = { $count ->
    [one] De 1 à { $max }, il faut au coach { $count } essai au plus quand il joue dès le début.
   *[other] De 1 à { $max }, il faut au coach { $count } essais au plus quand il joue dès le début.
}
good-way = Une bonne façon de jouer : vise près du milieu des nombres qui restent.
halfway = À mi-chemin entre { $last } et { $guess }, il y a { $text }.
rules-out = Cela exclut les nombres de { $from } à { $to }.
rules-out-one = Cela exclut le nombre { $number }.
known-already = On le savait déjà.
not-the-guess = Mon nombre n’est pas { $guess }.
still-gave-clue = Le { $guess } était exclu, mais il a donné un nouvel indice.
left-out = Puis sont venus ces essais :
column-left = Il reste
column-middle = Milieu
column-guess = Essai
column-clue = Indice
count-numbers = { $count ->
    [one] { $count } nombre
   *[other] { $count } nombres
}
either = { $low } ou { $high }
already-ruled-out = déjà exclu
key-bar = Point : l’essai. Barre : les nombres qui restaient avant l’essai.
key-faded = Partie estompée : ce que l’indice a exclu.
key-gap = Trou : un nombre que tu avais déjà essayé.
key-middle = Triangle : le milieu.
key-line = Trait : à mi-chemin entre l’essai et celui d’avant. L’indice dit de quel côté est mon nombre.
key-star = Étoile : tu as proposé le milieu.

## The game in which the computer guesses

think = Pense à un nombre !
welcome = Bienvenue !
welcome-name = Bienvenue, { $name } !
think-detail = Choisis-en un de 1 à { $max }, et je vais le deviner.
ready = C’est parti
other-range = Un autre nombre
type-a-number = Écris le plus grand nombre du jeu, par exemple 500.
my-guess = Je propose { $guess }.
middle-of = Il reste les nombres de { $from } à { $to }, alors je vise le milieu. C’est ça ?
only-one-left = C’est le seul nombre qui reste. C’est ça ?
is-too-high = { $guess } est trop grand
is-too-low = { $guess } est trop petit
is-correct = { $guess } est le bon
undo = Annuler
change-answer = Changer ce que j’ai dit au sujet de { $guess }
so-far = Mes essais
your-number = Ton nombre est { $number } !
thanks = Merci d’avoir joué !
thanks-name = Merci d’avoir joué, { $name } !
cheating = Tu triches ?
perhaps-a-mistake = Ou c’était peut-être une erreur.
nothing-between = Tu as dit que { $low } est trop petit et { $high } trop grand, mais il n’y a aucun nombre entre les deux.
nothing-below = Tu as dit que 1 est trop grand, mais les nombres commencent à 1.
nothing-above = Tu as dit que { $max } est trop petit, mais les nombres s’arrêtent à { $max }.

## Forms

ready-to-play = On joue ?
ask-name = Comment tu t’appelles ?
optional = Tu peux laisser vide.
name-is-sent = Quand tu rends ta partie, la personne qui l’a créée voit ton prénom.
difficulty = Niveau
difficulty-small = Petit
difficulty-free = Sans limite
difficulty-easy = Facile
difficulty-hard = Difficile
difficulty-own = Comme avant
start-button = Commencer la partie
invite-button = Créer une invitation
more-settings = Plus de réglages
set-up-detail = Joue toi-même, ou choisis le nombre pour quelqu’un d’autre.
ask-game = Jeu
ask-range = Plus grand nombre
ask-limit = Combien d’essais ?
no-limit = Laisse vide pour jouer sans limite.
ask-hints = Aide
hints-player = La personne qui joue décide
hints-never = Pas d’aide
hints-shade = Montrer juste les nombres qui restent
hints-coach = Le coach aide
ask-secret = Le nombre à trouver
secret-each = Le jeu choisit un nouveau nombre pour chaque personne
secret-one = Écrire un même nombre pour tout le monde
secret-note = Ce que tu écris reste caché.
not-ready = Ce n’est pas encore prêt.
fix-the-box = Corrige la case marquée.
type-the-number = Écris le nombre.
type-again = Écris le nombre encore une fois.
not-filled-in = Je ne l’ai pas remis dans la case, pour que personne ne le voie.

## What is wrong with a box in a form, or with a part of a link

fault-number = Il faut un nombre entier de 1 à { $max }.
fault-list = Il faut des nombres entiers de 1 à { $max }, séparés par des virgules.
fault-choice = Il faut une de ces valeurs : { $text }.
fault-answers = Il faut seulement les lettres h, l et c.
fault-changed = Il doit rester exactement comme le jeu l’a écrit.
fault-outside = Il doit représenter un nombre de 1 à { $max }.
fault-twice = Il y a deux valeurs différentes.
fault-missing = Ce morceau manque.

## Pages with no game

broken-link = Ce lien est cassé.
broken-link-detail = Un morceau a été perdu ou changé. Redemande le lien, ou commence une nouvelle partie.
broken-part = Le morceau cassé est « { $key } ».
broken-value = Il contient « { $text } ».
too-long = Ce lien est trop long.
form-too-long = Reviens en arrière et écris moins. Le formulaire contient trop de texte.
form-did-not-arrive = Reviens en arrière et renvoie le formulaire. Il n’est pas arrivé.
wrong-method = Ce jeu ne répond qu’à ces requêtes : { $text }.
cannot-start = Le jeu ne peut pas démarrer.
no-randomness = L’ordinateur ne m’a pas donné de nombre au hasard. Essaie encore.

## Friends

copy-this = Touche le texte pour le sélectionner. Puis copie-le et envoie-le :
i-found = { $count ->
    [one] Je l’ai trouvé en { $count } essai.
   *[other] Je l’ai trouvé en { $count } essais.
}
i-lost = Je ne l’ai pas trouvé.
i-had-hints = J’ai joué avec l’aide.
left-before-each = Combien de nombres restaient avant chaque essai :
challenge = Défie quelqu’un
hand-in = Rends ta partie
send-back = Renvoie ton résultat
open-invitation = Ouvrir l’invitation
open-result = Ouvrir le résultat
shows-the-number = Le lien montre le nombre. Envoie-le seulement à la personne qui a créé la partie.
invitation = Vas-tu trouver le nombre ?
play = Jouer
friend-found = { $count ->
    [one] La première personne l’a trouvé en { $count } essai.
   *[other] La première personne l’a trouvé en { $count } essais.
}
friend-lost = La première personne ne l’a pas trouvé.
friend-had-hints = Elle avait l’aide.
you-did-better = Tu gagnes le défi !
friend-did-better = Ton adversaire a fait mieux.
tie = Égalité !
first-wins = La personne 1 gagne !
second-wins = La personne 2 gagne !
first-player = Personne 1 :
second-player = Personne 2 :
who-is-who = La personne 1 a lancé le défi, et la personne 2 y a répondu.
challenge-back = Revanche avec un nouveau nombre
hints-chosen = Aide :
number-is-set = Le nombre est choisi et caché.
number-each = Chaque personne qui ouvre ce lien a un nouveau nombre.
pass-it-on = Fais passer
hand-over = Tu peux donner cet appareil à la personne qui joue.
send-address = Envoie ce lien, ou fais scanner le code.
copy-address = Pour l’envoyer, copie l’adresse de cette page.
qr-code = Code QR du lien
only-here = Ce lien ne marche que sur cet ordinateur.

## Today's number

next-in-hours = { $count ->
    [one] Le prochain nombre arrive dans environ { $count } heure.
   *[other] Le prochain nombre arrive dans environ { $count } heures.
}
next-in-minutes = { $count ->
    [one] Le prochain nombre arrive dans { $count } minute.
   *[other] Le prochain nombre arrive dans { $count } minutes.
}
play-yesterday = Joue le nombre d’hier

## Only in a terminal

prompt = Ton essai :
type-for-hint = Tape ? pour avoir de l’aide.
no-hints = Cette partie est sans aide.
type-to-give-up = Tape q pour abandonner.
try-sentence = Essaie { $guess }.
keys = Appuie sur h si mon essai est trop grand, sur l s’il est trop petit, ou sur c si c’est le bon.
ctrl-c = Ctrl-C quitte le jeu.
any-key = Appuie sur une touche pour commencer.
input-ended = L’entrée s’est terminée avant la partie.
send-command = Pour faire deviner ce nombre à quelqu’un, envoie-lui cette commande :
