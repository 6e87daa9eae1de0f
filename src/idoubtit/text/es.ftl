### Spanish. Model-written, and not checked by native speakers.
### `en.ftl` explains each message.
###
### The game: Mentiroso (the preset of that name is "Mentiroso español"). The call: ¡Mentira!, and
### to call is acusar. Pile: montón. Claim: anuncio, anunciar or decir. Bluff: mentira, mentir.
### Deal: reparto. Life: vida. Hint: pista. Review: repaso. Rank: valor. Lead: abrir. Seat: lugar.
### Computer player: bot. Host: quien dirige la sala. The reader is "tú", and the words are those
### that Spain and Latin America share. No adjective or participle agrees with a player.

language = es
language-name = Español
direction = ltr

## Phrases

you = tú
sentences = { JOIN($parts, " ") }

RANK = { $rank ->
    [ace] as
    [two] 2
    [three] 3
    [four] 4
    [five] 5
    [six] 6
    [seven] 7
    [eight] 8
    [nine] 9
    [ten] 10
    [jack] jota
    [queen] reina
    [king] rey
    [sota] sota
    [caballo] caballo
    [rey] rey
    [clubs] trébol
    [diamonds] diamante
    [hearts] corazón
    [spades] pica
    [coins] oro
    [cups] copa
    [swords] espada
    [batons] basto
   *[joker] comodín
}
RANKS = { $rank ->
    [ace] ases
    [two] doses
    [three] treses
    [four] cuatros
    [five] cincos
    [six] seises
    [seven] sietes
    [eight] ochos
    [nine] nueves
    [ten] dieces
    [king] reyes
    [rey] reyes
    [clubs] tréboles
    [hearts] corazones
    [joker] comodines
   *[other] { RANK }s
}
UN = { $rank ->
    [jack] una
    [queen] una
    [sota] una
    [spades] una
    [cups] una
    [swords] una
   *[other] un
}
EL = { $rank ->
    [jack] la
    [queen] la
    [sota] la
    [spades] la
    [cups] la
    [swords] la
   *[other] el
}
LOS = { $rank ->
    [jack] las
    [queen] las
    [sota] las
    [spades] las
    [cups] las
    [swords] las
   *[other] los
}
SIGN = { $pack ->
    [spanish] { $rank ->
        [ace] 1
        [sota] 10
        [caballo] 11
        [rey] 12
       *[other] { RANK }
    }
    [spanish-lettered] { $rank ->
        [ace] 1
        [sota] S
        [caballo] C
        [rey] R
       *[other] { RANK }
    }
   *[standard] { $rank ->
        [ace] A
        [jack] J
        [queen] Q
        [king] K
       *[other] { RANK }
    }
}
CARD = { $suit ->
    [clubs] { RANK } de tréboles
    [diamonds] { RANK } de diamantes
    [hearts] { RANK } de corazones
    [spades] { RANK } de picas
    [coins] { RANK } de oros
    [cups] { RANK } de copas
    [swords] { RANK } de espadas
    [batons] { RANK } de bastos
   *[joker] comodín
}
WORD = { $count ->
    [0] cero
    [1] { $g ->
        [f] una
       *[m] uno
    }
    [2] dos
    [3] tres
    [4] cuatro
    [5] cinco
    [6] seis
    [7] siete
    [8] ocho
    [9] nueve
    [10] diez
   *[other] { $count }
}
NUM = { $count ->
    [1] { $rank ->
        [jack] una
        [queen] una
        [sota] una
        [spades] una
        [cups] una
        [swords] una
       *[other] uno
    }
   *[other] { WORD }
}
CLAIM = { $count ->
    [1] { ONEOF }
   *[other] { WORD } { RANKS }
}
CARDS = { $count ->
    [one] { $count } carta
   *[other] { $count } cartas
}
WORDCARDS = { $count ->
    [one] una carta
   *[other] { WORD } cartas
}
ORDINAL = { $count }.º
PLACE = { $count ->
    [1] 1.er
    [3] 3.er
   *[other] { $count }.º
} puesto

rank = { RANK($rank) }
ranks = { RANKS($rank) }
ranks-spelled = { RANKS($rank) }
rank-sign = { SIGN($rank) }
claim-label = { CAP(RANKS($rank)) }
card = { CARD($card) }
claim = { CLAIM($rank, $count) }
cards = { CARDS($count) }
place = { ORDINAL($place) }
cards-of-rank = { CLAIM($rank, $count) }
ONEOF = { UN } { RANK }

## The game as it happens: the line under the pile, the history, and what a screen reader says.
## These have no full stop. Where one is followed by another, it is passed through `full-stop`.

full-stop = { $sentence }.

line-claim = { WHO($player) ->
    [you] Dices { CLAIM($rank, $count) }
   *[other] { $player } dice { CLAIM($rank, $count) }
}
line-last-claim = { WHO($player) ->
    [you] Dices
   *[other] { $player } dice
} { CLAIM($rank, $count) }: { $count ->
    [one] ¡última carta!
   *[other] ¡últimas cartas!
}
line-pass = { WHO($player) ->
    [you] Pasas
   *[other] { $player } pasa
}
line-sneak = { WHO($player) ->
    [you] Cuelas
   *[other] { $player } cuela
} { CARDS($count) } de más
line-call = { WHO($player) ->
    [you] Acusas a { $claimant } por { CLAIM($rank, $count) }
   *[other] { WHO($claimant) ->
        [you] { $player } te acusa por { CLAIM($rank, $count) }
       *[other] { $player } acusa a { $claimant } por { CLAIM($rank, $count) }
    }
}
line-believe = { WHO($player) ->
    [you] Le crees a { $claimant }: { CLAIM($rank, $count) }
   *[other] { WHO($claimant) ->
        [you] { $player } te cree: { CLAIM($rank, $count) }
       *[other] { $player } le cree a { $claimant }: { CLAIM($rank, $count) }
    }
}
line-bluff = Era mentira: { JOIN($cards, ", ") }
line-true = Era verdad: { JOIN($cards, ", ") }
line-extra-cards = { CARDS($count) } de más
line-take = { WHO($player) ->
    [you] Te llevas
   *[other] { $player } se lleva
} { CARDS($count) }
line-lose-life = { WHO($player) ->
    [you] { $left ->
        [0] Pierdes tu última vida
       *[other] Pierdes una vida
    }
   *[other] { $left ->
        [0] { $player } se queda sin vidas
       *[other] { $player } pierde una vida
    }
}
line-leads-deal = { WHO($player) ->
    [you] Abres tú
   *[other] Abre { $player }
}
line-must-call = { WHO($player) ->
    [you] Solo tú tienes cartas: debes acusar
   *[other] Solo { $player } tiene cartas: debe acusar
}
line-call-unasked = { WHO($player) ->
    [you] Debes acusar a { $claimant } por { CLAIM($rank, $count) }
   *[other] { WHO($claimant) ->
        [you] { $player } debe acusarte por { CLAIM($rank, $count) }
       *[other] { $player } debe acusar a { $claimant } por { CLAIM($rank, $count) }
    }
}
line-new-deal = Reparto { $number }: { RANKS($rank) }
line-lead = { WHO($player) ->
    [you] Abres
   *[other] { $player } abre
} con { EL($card) } { CARD($card) }
line-lead-joker = { WHO($player) ->
    [you] Abres
   *[other] { $player } abre
} con un comodín y van { RANKS($rank) }
line-pile-leaves = El montón de { $count } sale del juego
line-forfeit = Prenda ({ $name }): { $forfeit }
line-all-passed = Todo el mundo pasó
line-discard = { WHO($player) ->
    [you] Descartas tus
   *[other] { $player } descarta sus
} { $ranks }
line-many-sets = { $count } grupos completos salen del juego
line-win = { WHO($player) ->
    [you] Ganas
   *[other] Gana { $player }
}
line-out = { WHO($player) ->
    [you] Terminas
   *[other] { $player } termina
} en { PLACE($place) }
line-rest-play-on = El resto sigue jugando
line-dealing = Repartiendo…
line-over = Fin de la partida
line-call-or-play = ¿Acusas o juegas?
line-answer = ¿Qué respondes?

turn-ranks = { WHO($player) ->
    [you] Te toca
   *[other] Turno de { $player }
}: { OR($ranks) }
turn-any-rank = { WHO($player) ->
    [you] Te toca
   *[other] Turno de { $player }
}: cualquier valor
turn-any-suit = { WHO($player) ->
    [you] Te toca
   *[other] Turno de { $player }
}: cualquier palo
turn-face-up = { WHO($player) ->
    [you] Abres tú
   *[other] Abre { $player }
}: una carta boca arriba
must-play-leader = Quien abre no puede pasar
must-play-opening = En este turno no se pasa
must-play-all-passed = { WHO($player) ->
    [you] Nadie jugó: debes jugar
   *[other] Nadie jugó: debe jugar
}

spoken-hand = { WHO($player) ->
    [you] Tienes { $count }
   *[other] { $player } tiene { $count }
}
spoken-lives = { WHO($player) ->
    [you] Tienes
   *[other] { $player } tiene
} { $count ->
    [one] una vida
   *[other] { $count } vidas
}
spoken-pile = { CARDS($count) } en el montón
spoken-pile-briefly = Montón de { $count }
spoken-set-aside = { CARDS($count) } aparte
spoken-passed = Pasan en esta ronda: { $players }
spoken-holding = { $jokers ->
    [0] { $count ->
        [0] No tienes { RANKS($rank) }
       *[other] Tienes { CLAIM($rank, $count) }
    }
   *[other] { $count ->
        [0] Tienes { CLAIM($joker, $jokers) }
       *[other] Tienes { CLAIM($rank, $count) } y { CLAIM($joker, $jokers) }
    }
}
spoken-cards-left = { $count ->
    [one] Le queda una
   *[other] Le quedan { $count }
}

## The result of a game

result-won-here = { WHO($player) ->
    [you] ¡Ganaste!
   *[other] ¡Gana { $player }!
}
result-loser = { WHO($player) ->
    [you] Pierdes: solo tú sigues con cartas.
   *[other] Pierde { $player }: nadie más tiene cartas.
}
result-cards-left = { $count ->
    [one] Queda
   *[other] Quedan
} { CARDS($count) }

lies-none = No mentiste nunca y { $missed ->
    [0] nadie te engañó.
   *[other] te engañaron { TIMES($missed) }.
}
lies-all-caught = { $lies ->
    [1] Descubrieron tu única mentira
   *[other] Descubrieron tus { WORD($lies) } mentiras
} y { $missed ->
    [0] nadie te engañó.
   *[other] te engañaron { TIMES($missed) }.
}
lies-all-through = { $lies ->
    [1] Colaste tu única mentira
   *[other] Colaste tus { WORD($lies) } mentiras
} y { $missed ->
    [0] nadie te engañó.
   *[other] te engañaron { TIMES($missed) }.
}
lies-some-through = Colaste { $through } de tus { $lies } mentiras y { $missed ->
    [0] nadie te engañó.
   *[other] te engañaron { TIMES($missed) }.
}
lies-nobody = Nadie dijo ni una mentira.
lies-wrong-calls = Acusar sin razón te costó { $count ->
    [1] una vida
   *[other] { $count } vidas
}.
lies-table = { $lies } de { $plays } jugadas { $lies ->
    [one] fue mentira
   *[other] fueron mentira
}, y { $through ->
    [0] no coló ninguna.
    [one] coló { $through }.
   *[other] colaron { $through }.
}

result-standings = Clasificación
result-player = Nombre
result-finish = Puesto
result-wins = Victorias
result-waiting = Esperando a que { $player } vuelva a repartir.
result-real-game = Jugar de verdad
result-again = Otra partida
result-try-again = Reintentar
result-review = Repaso
result-change-setup = Cambiar ajustes
result-later-try = Solo cuenta el primer intento del día. La próxima partida trae cartas nuevas.
result-replayed = Un reparto repetido no cuenta. La próxima partida trae cartas nuevas.
result-wins-in-a-row = { $count } victorias seguidas.
result-losses-in-a-row = { $count } derrotas seguidas.
result-try-level = Probar { $level }

## The table

table-number = { $count }
table-pile = Montón: { $number }
table-you-hold = { $count ->
    [0] Tienes 0 de { $total }
   *[other] { $jokers ->
        [yes] Tienes { $count } de { $total }, con comodines
       *[no] Tienes { $count } de { $total }
    }
}
table-you-had = Tenías { $count } de { $total }
table-aside = { $count } aparte
table-led = Carta de salida: { CARD($card) }
table-set = { LOS($rank) ->
    [las] Todas las
   *[other] Todos los
} { RANKS($rank) }
table-rank-to-claim = { $suits ->
    [yes] Palo que anuncias
   *[no] Valor que anuncias
}
table-ranks-due = { $suits ->
    [yes] Palo
   *[no] Valor
} que toca: { JOIN($ranks, ", ") }
table-no-rank-due = { $suits ->
    [yes] Palo
   *[no] Valor
} que toca: ninguno
table-ranks-gone = Fuera del juego: { JOIN($ranks, ", ") }
table-false-card = { CARD($card) }, carta falsa
table-bluff = ¡Falso!
table-true = ¡Verdad!
table-more-cards = +{ $count } más
stakes-last-play = Última jugada
stakes-last-life = Última vida en juego
deal-rank = { CAP(RANKS($rank)) }
deal-jokers = y comodines valen
deal-lives-left = { $count ->
    [0] ¡Fuera!
    [one] ¡Última vida!
   *[other] Quedan { $count } vidas
}
stakes-big-pile = { CARDS($count) } en juego
table-move-on = Saltar
flourish-bluff-stood = { $count ->
    [1] ¡Te creyeron!
    [2] Cayeron otra vez
    [3] Como la seda
    [5] Lo tuyo es mentir
   *[other] { $count } mentiras coladas
}

seat-lives-left = { $count ->
    [0] Sin vidas
    [one] Queda { $count } vida
   *[other] Quedan { $count } vidas
}
seat-safe = A salvo
seat-out = Fuera
seat-in-hand = { $count } en mano
seat-went-out = { PLACE($place) }
seat-plays-as = Nivel { $level }
seat-computer-playing = Juega un bot
seat-away = Ausente
seat-away-seconds = Ausente · { $seconds } s
seat-has-hints = Con pistas
speech-pass = Paso
speech-passed = Pasó
speech-last = Final: { CLAIM($rank, $count) }

## The hand. There is little room on the line above it

hand-name = Tu mano
hand-owner = { $name }:
hand-rank-now = Ahora: { RANKS($rank) }
hand-rank-next = Luego: { RANKS($rank) }
hand-true = Verdad
hand-bluff = Mentira
hand-pick-all = Todas
hand-pick-all-of = Elegir { LOS($rank) ->
    [las] todas las
   *[other] todos los
} { RANKS($rank) }
hand-pick-one = Elegir una
hand-pick-one-of = Elegir { ONEOF($rank) }
hand-hide = Tapar
hand-hide-cards = Tapar cartas
hand-tap-tile = Da un toque por carta que juegues
hand-sort = Orden
hand-sort-by-turn = Ordenar por mis próximos turnos
hand-sorted-by-turn = En el orden de tus turnos. Cada hueco es un valor que te falta.
hand-sorted-by-rank = En orden de valor
hand-gap = Un turno sin { RANKS($rank) } que jugar
hand-never = Nunca
hand-too-many = Puedes poner { CARDS($count) } como máximo
held-card = { JOIN($parts, ", ") }
held-top = primera carta de tus { RANKS($rank) }, { $count ->
    [one] queda una
   *[other] quedan { $count }
}
held-due = toca ahora
held-new = carta nueva
held-suggested = carta sugerida
held-matching = coincide con el anuncio
held-turn = { $turn ->
    [1] para tu próximo turno
   *[other] para dentro de { $turn } turnos
}
held-never = nunca toca en tus turnos

## The buttons under the hand

move-pick = Elige tus cartas
move-pick-one = Elige una carta
move-face-up = boca arriba
move-safe = A salvo por ahora
move-wait-for-call = ¿Te acusarán?
move-not-your-turn = No es tu turno
move-picked = { $count ->
    [one] { $count } elegida
   *[other] { $count } elegidas
}
move-play = { $count ->
    [one] Jugar como { ONEOF($rank) }
   *[other] Jugar { $count } como { RANKS($rank) }
}
move-sneak = Jugar { $count } como { CLAIM($rank, $claimed) }
move-pass = Pasar
move-believe = Te creo
move-play-on = Seguir
move-claim = Dices
move-claim-number = Cantidad anunciada
move-claim-fewer = Anunciar menos
move-claim-more = Anunciar más
play-on-note-no-call = si nadie acusa
play-on-note-add = añadir cartas
play-on-note-pick = o elige tus cartas
play-on-note-out = y termina
play-on-note-lose = y pierdes
play-on-spoken-add = Tu respuesta: acusar, creer o seguir y añadir cartas
play-on-spoken-out = Tu respuesta: acusar, creer o seguir y dejar que termine
play-on-spoken-lose = Tu respuesta: acusar, creer o seguir y perder

watching = Estás mirando
watching-went-out = Terminaste en { PLACE($place) }
watching-no-lives = No te quedan vidas
watching-seconds = { $seconds } s para acusar
watching-skip = Saltar al final

## One device, passed between people

cover-pass-to = Pásaselo a { $player }
cover-show = Ver mis cartas
cover-look-away = Que nadie más mire.
shared-look = Mirar
shared-look-of = Mirar mis cartas ({ $player })
shared-call-of = { $word } ({ $player })
shared-answers = Responde { $player }

## Hints, and the guided game

hint = Pista
hint-none = No hay pista para esto
hint-got-it = Entendido
hints = Pistas
hints-about = Para peques o principiantes. Una pista solo usa lo que esa persona puede ver, y toda la mesa sabe quién las tiene.
hints-for = Pistas para { $player }
coach = Profe
coach-step = Paso { $number } de { $count }
coach-skip = Saltar
coach-next = Seguir
coach-wrong-cards = Esta vez no: elige solo las cartas que indica el paso.
coach-wrong-button = Esta vez no: toca el botón que indica el paso.

## Round the table: the top bar, its dialogs and the banner

play-tab-your-turn = ¡Te toca! · { $title }
play-menu = Menú
play-mute = Silenciar
play-pause = Pausar
play-paused = En pausa
play-paused-text = Las cartas te esperan.
play-resume = Continuar
play-plan = Así puedes acabar
play-rules = Reglas
play-history = Historial
play-history-order = Lo más reciente, primero.
play-history-empty = Aún no se ha jugado nada.
play-window = Hay { $seconds } segundos para acusar. Los tiempos los fija quien dirige la sala.
play-window-untimed = No hay límite de tiempo para acusar. Los tiempos los fija quien dirige la sala.
play-missing = Esa partida no está aquí
play-missing-text = Se abandonó o es de otro navegador. Para jugar en varios dispositivos, elige «{ start-online }» y crea una sala.

leave-button = Salir
leave-game = Dejar partida
leave-game-title = ¿Dejar esta partida?
leave-game-text = Quedará abandonada y podrás preparar otra.
leave-first-try-text = Este es el único intento que cuenta en el reto del día. Quedará «sin terminar» y otro intento no contará. Para terminarlo más tarde, basta con cerrar la página.
leave-public-text = Un bot jugará con tus cartas.
leave-room = Dejar la sala
leave-room-title = ¿Dejar esta sala?
leave-room-text = El resto puede seguir sin ti. Si no está cerrada, podrás volver con su enlace.

banner-reconnecting = Sin conexión. Reconectando…
banner-computer-playing = Un bot está jugando por ti.
banner-back = Ya volví
banner-lives = Solo acusa quien va después, y quien no tenga razón pierde una vida.
banner-steps-in = Un bot jugará por { WHO($player) ->
    [you] ti
   *[other] { $player }
} en { $time }
banner-steps-in-for-anyone = En { $time }, un bot responderá por quien falte
banner-seconds = { $seconds } s

## How a table stands, in the offer to resume it. Browsers store these ids and their arguments.

standing-cards = { CARDS($count) } por jugar
standing-lives = { $count ->
    [0] sin vidas
    [one] queda { $count } vida
   *[other] quedan { $count } vidas
}
standing-people = { $count ->
    [1] solo tú
   *[other] { $count } personas
}

## Presets: named ways to play

preset-classic = Clásico
preset-classic-summary = Ases, luego doses, luego treses; hasta cuatro cartas por turno.
preset-pagat = Sin límite
preset-pagat-summary = El clásico, con tantas cartas como te atrevas a poner.
preset-down = Hacia abajo
preset-down-summary = Ases, luego { RANKS(rank: "king") }, luego { RANKS(rank: "queen") }.
preset-up-or-down = Sube o baja
preset-up-or-down-summary = Anuncia un valor más o uno menos que el último.
preset-same-up-or-down = Igual, sube o baja
preset-same-up-or-down-summary = Repite el último valor o anuncia uno vecino.
preset-passing = Con pase
preset-passing-summary = El clásico, pero puedes pasar en vez de mentir.
preset-sneaky = Con trampa
preset-sneaky-summary = Cuela hasta dos cartas más de las que anuncias.
preset-fujian = Fujian
preset-fujian-summary = Dos barajas, el valor que quieras y las cartas que quieras.
preset-bluff = Bluff
preset-bluff-summary = Quien abre elige un valor; el resto lo anuncia o pasa.
preset-one-card-bluff = Bluff de una carta
preset-one-card-bluff-summary = Bluff, carta a carta. Algunos libros lo llaman I Doubt It.
preset-veryu = Creo, no creo
preset-veryu-summary = 36 cartas. Quien va después te cree, te acusa o sigue jugando.
preset-russian = Creo, no creo con grupos
preset-russian-summary = Se aparta una carta, y cuatro iguales salen del juego.
preset-jokers = Comodines
preset-jokers-summary = El clásico, con dos comodines que sirven para cualquier valor.
preset-lives = Vidas
preset-lives-summary = Cinco cartas, un valor y una vida menos en cada acusación.
preset-menteur = Menteur
preset-menteur-summary = Se abre con una carta boca arriba; el resto sigue el palo, o lo finge.
preset-luegen = Lügen
preset-luegen-summary = 32 cartas. Anuncia una del palo de salida y cuela más si te atreves.
preset-desconfio = Desconfío
preset-desconfio-summary = 40 cartas. Anuncia una del palo de salida; solo desconfía quien va después.
preset-mentiroso = Mentiroso español
preset-mentiroso-summary = 40 cartas. Anuncia hasta tres del valor de salida; solo acusa quien va después.
preset-indian-bluff = Bluff indio
preset-indian-bluff-summary = Anuncia el valor de salida, o pasa y espera a la otra ronda.

## The form for house rules

field-off = No
field-on = Sí
field-players = Número de lugares
field-packs = Barajas
field-packs-advice = Una baraja es poco para { $players } personas.
field-packs-button = Usar dos barajas
field-pack-size = Cartas por baraja
field-max-cards = Máximo por jugada
field-max-cards-hint = Suelen ser cuatro cartas por baraja.
field-no-limit = Sin límite
field-sequence = Orden de valores
field-sequence-suits = Orden de anuncios
field-up = Hacia arriba
field-up-hint = Un valor más en cada turno, y vuelta a empezar.
field-down = Hacia abajo
field-down-hint = Un valor menos en cada turno, y vuelta a empezar.
field-up-or-down = Sube o baja
field-up-or-down-hint = Un valor más o uno menos que el último.
field-same-up-or-down = Igual, sube o baja
field-same-up-or-down-hint = El último valor, uno más o uno menos.
field-any = Valor libre
field-any-hint = El que quieras, en cada turno.
field-same = Un valor por ronda
field-same-suit = Un palo por ronda
field-same-hint = Lo elige quien abre, y el resto lo sigue.
field-passing = Pasar
field-passing-hint = Sáltate un turno en vez de mentir.
field-sneaky = Colar cartas
field-sneaky-hint = Pon hasta dos cartas más de las que anuncias.
field-believe = Creer
field-believe-hint = Solo responde quien va después, y puede decir «{ move-believe }».
field-finish = Jugar por puestos
field-finish-hint = Se sigue hasta que solo una persona tenga cartas.
field-jokers = Comodines por baraja
field-set-aside = Cartas apartadas
field-set-aside-hint = No se reparten, y así nadie sabe con certeza quién tiene qué.
field-set-aside-advice = Entre dos, cada cual puede deducir la otra mano.
field-set-aside-button = Apartar 12
field-opening = Quién empieza
field-anyone = Cualquiera
field-anyone-hint = Se sortea quién empieza.
field-anyone-aces = Al azar, con ases
field-anyone-any-rank = Al azar, valor libre
field-anyone-any-rank-hint = Lo elige quien empieza.
field-ace-of-spades = { CAP(CARD(rank: "ace", suit: "spades")) }
field-ace-of-spades-hint = Quien lo reciba; si nadie lo tiene, se sortea.
field-callers = Solo acusa quien va después
field-callers-hint = El resto debe dejar pasar cada jugada.
field-discard-sets = Descartar grupos
field-discard-sets-hint = Si reúnes todas las cartas de un valor, salen del juego.
field-claims = Qué se anuncia
field-claims-rank = Valores
field-claims-suit = Palos
field-leader = Quién abre después
field-leader-right = Quien gana
field-leader-right-hint = Quien tuvo razón en la acusación.
field-leader-taker = Quien pierde
field-leader-taker-hint = Quien se llevó el montón.
field-leader-after-taker = Tras quien pierde
field-leader-after-taker-hint = La persona siguiente a la que se llevó el montón.
field-open-lead = Abrir boca arriba
field-open-lead-hint = Quien abre muestra una carta, que no admite acusación.
field-passers-out = Quien pasa, espera
field-passers-out-hint = Si pasas, no juegas hasta que acabe la ronda. Aún puedes acusar.
field-hand-size = Cartas por mano
field-hand-size-hint = Las demás se apartan sin verlas.
field-hand-size-all = Repartir todas
field-lives = Vidas por persona

## The form for table options

field-window = Tiempo para acusar
field-window-hint = Cuánto se espera tras cada jugada.
field-untimed = Sin límite
field-pace = Ritmo
field-pace-relaxed = Lento
field-pace-normal = Normal
field-pace-brisk = Rápido
field-call-word = El grito
field-own-call = Tu propio grito
field-own-call-hint = Opcional. Lo que se grita en tu casa.
field-own-call-example = ¡Trampa!
field-forfeit = Prenda
field-forfeit-hint = Opcional. La ve quien se lleva el montón o pierde una vida.
field-forfeit-example = Habla cantando un turno
field-idle = Tiempo para jugar
field-idle-hint = Después, un bot ocupa el lugar.
field-away = Tiempo para volver
field-away-hint = Lo mismo, para quien se desconecta.

## House rules in one line, such as "2 packs, going down"

brief-list = { CAP(JOIN($rules, ", ")) }
brief-packs = { $count } barajas
brief-pack-size = { CARDS($count) }
brief-max-cards = máximo { CARDS($count) }
brief-no-limit = sin límite
brief-up = hacia arriba
brief-down = hacia abajo
brief-up-or-down = sube o baja
brief-same-up-or-down = igual, sube o baja
brief-any = valor libre
brief-same = un valor por ronda
brief-same-suit = por rondas
brief-passing = con pase
brief-sneaky = con trampa
brief-believe = se puede creer
brief-finish = por puestos
brief-jokers = { $count ->
    [one] un comodín
   *[other] { $count } comodines
}
brief-set-aside = { $count ->
    [one] una carta apartada
   *[other] { $count } cartas apartadas
}
brief-any-rank-starts = valor inicial libre
brief-ace-of-spades = empieza el { CARD(rank: "ace", suit: "spades") }
brief-callers = acusa quien va después
brief-discard-sets = grupos descartados
brief-claims-suit = por palos
brief-leader-taker = abre quien pierde
brief-leader-after-taker = abre quien va tras quien pierde
brief-open-lead = se abre boca arriba
brief-passers-out = quien pasa espera
brief-hand-size = { $count } cartas por mano
brief-lives = { $count ->
    [one] una vida
   *[other] { $count } vidas
}

## Rules that cannot go together, and advice on those that can

clash-rounds-believe = Creer termina la ronda, así que solo sirve si se juega por rondas.
clash-rounds-claims = Los palos no siguen un orden, así que solo se anuncian si se juega por rondas.
clash-rounds-leader = Solo se elige quién abre si se juega por rondas.
clash-rounds-open-lead = Solo hay carta de salida si se juega por rondas.
clash-rounds-passers-out = Quien pasa espera al final de la ronda, así que hay que jugar por rondas.
clash-believe-leader = «Creer» tiene su propia regla sobre quién abre después.
clash-passers-out = «Quien pasa, espera» solo sirve si se permite pasar.
clash-hand-size-aside = Con una mano fija ya se apartan las demás cartas: elige una cosa o la otra.
clash-hand-size = Las cartas solo alcanzan para { WORD($seats) } manos de { $most }.
clash-lives = Vidas tiene su propia baraja y sus turnos, así que no se puede cambiar «{ $rule }».
clash-believe-passing = Con «Creer», quien va después debe responder a cada jugada, así que nadie puede pasar.
clash-sets-jokers = Un comodín no es de ningún grupo, así que solo se descartan grupos sin comodines.
clash-set-aside = Se puede apartar como mucho la mitad de las cartas: aquí, { $half }.
advice-few-ranks = Con { WORD($seats) } lugares, cada uno juega solo { WORD($asked) } de los { WORD($ranks) } valores, y las partidas se alargan.
advice-master-as-expert-lives = Maestro domina Vidas con dos a cuatro lugares. En esta mesa jugará como Experto.
advice-master-as-expert = Maestro sabe jugar con tres a seis lugares, hacia arriba o hacia abajo, con cuatro cartas o más por jugada, cualquier inicio y ninguna otra regla casera. En esta mesa jugará como Experto.

## The rules in force, in words

rules-deal = { $packs ->
    [one] Se reparte una baraja
   *[other] Se reparten { WORD($packs) } barajas
} de { $size ->
    [40] 40 cartas (sin ochos, nueves ni dieces)
    [36] 36 cartas (del 6 al as)
    [32] 32 cartas (del 7 al as)
   *[other] { $size } cartas
}{ $aside ->
    [0] .
    [one] , salvo una carta que se aparta sin verla.
   *[other] , salvo { WORD($aside) } que se apartan sin verlas.
} Tu objetivo es quedarte sin cartas.
rules-deal-hands = Cada cual recibe { WORDCARDS($hand) } de { $packs ->
    [one] una baraja
   *[other] { WORD($packs) } barajas
} de { $size }. Las demás se apartan sin verlas. Tu objetivo es quedarte sin cartas.
rules-jokers = { $count ->
    [one] Se añade un comodín.
   *[other] Se añaden { WORD($count) } comodines.
} Un comodín sirve para cualquier { $suits ->
    [yes] palo
   *[no] valor
}, aunque se juegue solo.
rules-ace-starts = { $packs ->
    [one] Empieza quien tenga el
   *[other] Empieza alguien que tenga un
} { CARD(rank: "ace", suit: "spades") }, y no hace falta que lo juegue.
rules-ace-undealt = Si nadie lo tiene, se sortea quién empieza.
rules-turn = En tu turno, pon { $most ->
    [1] una carta boca abajo en el montón y anuncia su
   *[other] de una a { WORD($most) } cartas boca abajo en el montón y anuncia que son de un mismo
} { $suits ->
    [yes] palo
   *[no] valor
}. Puedes mentir.
rules-turn-no-limit = En tu turno, pon las cartas que quieras boca abajo en el montón y anuncia que son de un mismo { $suits ->
    [yes] palo
   *[no] valor
}. Puedes mentir.
rules-any-rank = En cada turno anuncias el valor que quieras.
rules-rounds = Se juega por rondas. Quien abre elige un { $suits ->
    [yes] palo
   *[no] valor
}, y todo el mundo lo repite hasta que acabe la ronda.
rules-open-lead = Se juega por rondas. Quien abre pone una carta boca arriba, que no admite acusación. Todo el mundo anuncia ese { $suits ->
    [yes] palo
   *[no] valor
} hasta que acabe la ronda.
rules-open-lead-joker = Quien abre con un comodín elige el { $suits ->
    [yes] palo
   *[no] valor
}.
rules-first-any = Quien empieza elige el valor.
rules-first-aces = Se empieza con ases.
rules-then-up-or-down = Después, anuncia el valor justo por encima o por debajo del último. El { RANK(rank: "king") } y el as son vecinos.
rules-then-same-up-or-down = Después, anuncia el mismo valor que el último, o el que va justo por encima o por debajo. El { RANK(rank: "king") } y el as son vecinos.
rules-then-up = Luego se sube un valor por turno: tras los { RANKS(rank: "king") } van los ases, y después los { RANKS($lowest) }.
rules-then-down = Luego se baja un valor por turno: tras los { RANKS($lowest) } van los ases, y después los { RANKS(rank: "king") }.
rules-from-aces-up = Primero se anuncian ases, luego { RANKS($lowest) }, y así hasta los { RANKS(rank: "king") }; después, otra vez ases.
rules-from-aces-down = Primero se anuncian ases, luego { RANKS(rank: "king") }, y así hasta los { RANKS($lowest) }; después, otra vez ases.
rules-no-passing = No se puede pasar: si no tienes las cartas que tocan, hay que mentir.
rules-pass-in-rounds = Puedes pasar, salvo si abres. Si todo el mundo pasa sin que nadie juegue, el montón sale del juego sin verse y abre quien hizo la última jugada.
rules-passers-out = Puedes pasar, salvo si abres. Entonces no juegas hasta que acabe la ronda, pero aún puedes acusar. Si todo el mundo pasa, el montón sale del juego sin verse y abre quien hizo la última jugada.
rules-pass = Puedes pasar.
rules-pass-moves-on = Puedes pasar, y el valor avanza.
rules-first-cannot-pass = Quien empieza, no.
rules-all-passed = Si todo el mundo pasa sin que nadie juegue, quien va después debe jugar.
rules-sneaky = Puedes colar hasta { WORDCARDS($extras) } más de las que anuncias, y eso siempre cuenta como mentira. Si la jugada vacía tu mano, debes decir la cantidad real.
rules-believing = Solo responde quien va después. Puede seguir jugando, o terminar la ronda acusando o creyendo, y entonces se muestran las cartas de la jugada.
rules-believing-outcome = Si acierta al acusar, el montón es para quien mintió; si acierta al creer, el montón sale del juego. En ambos casos abre quien respondió. Si se equivoca, se lleva el montón y abre quien va después.
rules-callers-anyone = Tras cada jugada, cualquier rival puede acusar. Vale la primera acusación, y se muestran las cartas de esa jugada.
rules-callers-next = Tras cada jugada, solo puede acusar quien va después. Entonces se muestran las cartas de esa jugada.
rules-call-outcome = Basta una carta falsa para que quien mintió se lleve todo el montón. Si todas son verdaderas, se lo lleva quien acusó.
rules-leader-right = Ahí acaba la ronda, y abre quien tuvo razón.
rules-leader-taker = Ahí acaba la ronda, y abre quien se llevó el montón.
rules-leader-after-taker = Ahí acaba la ronda, y abre la persona siguiente a la que se llevó el montón.
rules-sets = Si reúnes las { WORD($copies) } cartas de un valor, en el reparto o al llevarte un montón, se muestran y salen del juego. { $suits ->
    [yes] Se puede seguir anunciando cualquier palo.
   *[no] Nadie vuelve a anunciar ese valor.
} Si eran tus últimas cartas, { $places ->
    [yes] terminas.
   *[no] ganas.
}
rules-finish-first = Gana quien se quede antes sin cartas, salvo que le descubran una mentira en esa última jugada.
rules-finish-places = Terminas si no te descubren mintiendo en tu última jugada. La partida sigue por los puestos, hasta que solo tenga cartas quien pierde.
rules-lives-aim = { $lives ->
    [one] Cada cual tiene una vida.
   *[other] Cada cual empieza con { WORD($lives) } vidas.
} Gana la última persona con vida.
rules-lives-pack = La baraja tiene { CLAIM($each, rank: "queen") }, { CLAIM($each, rank: "king") }, { WORD($each) } ases y { WORD($jokers) } comodines, que sirven para cualquier valor. En cada reparto recibes cinco cartas y se sortea el valor: { RANKS(rank: "queen") }, { RANKS(rank: "king") } o ases.
rules-lives-turn = En tu turno, pon de una a tres cartas boca abajo y anuncia que son de ese valor. Puedes mentir, pero no pasar.
rules-lives-call = Solo puede acusar la siguiente persona con cartas. Se muestra la jugada, y quien no tenía razón pierde una vida. Ahí acaba el reparto, y quien perdió abre el siguiente.
rules-lives-safe = Si nadie te acusa por tus últimas cartas, estás a salvo en ese reparto. Cuando solo una persona tiene cartas, acusa automáticamente en la última jugada.

## Moves that the rules refuse

illegal-game-over = La partida ya terminó
illegal-no-seat = No existe el lugar { $seat }
illegal-seat-out = Ese lugar está fuera de la partida
illegal-out-of-turn = No es el turno de ese lugar
illegal-own-claim = Quien anuncia debe esperar a que el resto responda
illegal-not-next = Solo responde el lugar siguiente
illegal-answered = Ese lugar ya dejó pasar esta jugada
illegal-claim-open = Primero hay que responder al anuncio pendiente
illegal-no-believing = Con estas reglas no se puede creer: acusa o deja pasar la jugada
illegal-no-claim = No hay ningún anuncio al que responder
illegal-pass-now = En este turno no se puede pasar
illegal-no-passing = Con estas reglas no se puede pasar
illegal-no-cards = Una jugada necesita al menos una carta
illegal-not-held = { $card } no está en la mano
illegal-too-few-held = { $card } no está tantas veces en la mano
illegal-rank = Hay que anunciar { OR($due) }, no { RANKS($rank) }
illegal-not-a-rank = Hay que anunciar { OR($due) }, no eso
illegal-lead-size = Se abre con una sola carta, boca arriba
illegal-lead-false = No se puede mentir sobre una carta boca arriba
illegal-count = La cantidad anunciada debe ser un número entero, 1 o más
illegal-over-claimed = No se pueden anunciar más cartas de las que se ponen
illegal-over-limit = El máximo por anuncio es de { CARDS($most) }
illegal-no-sneaking = Estas reglas no permiten anunciar menos cartas de las que se ponen
illegal-sneaking-out = Una jugada que vacía la mano debe anunciar la cantidad real
illegal-too-many-extras = No puedes colar más de { CARDS($extras) } sin anunciar

## What a chat app shows under a pasted link

preview-site = Mentiroso
preview-picture = Un abanico de cartas: tres ases y un siete
preview-game = Mentiroso: el juego de cartas del engaño
preview-game-text = Juega contra bots o con tu familia y tus amistades. Sin instalar nada, sin registro y sin publicidad.
preview-room = Únete a mi partida de Mentiroso
preview-room-text = Abre el enlace y siéntate. Sin instalar nada y sin registro.
preview-review = ¿Quién mintió en esta partida de Mentiroso?
preview-review-text = Vuelve a verla con todas las cartas boca arriba.

## Why a game's record, from a file or a link, cannot be opened. Each follows a colon. Words in
## straight quotes, and `names`, `computers`, `earlier`, `you`, `first`, `places`, `rules` and `packs`
## where they lead a clause, are the record's own field names.

record-in-game = partida { NUMBER($game, useGrouping: 0) }, { $cause }
record-in-turn = turno { NUMBER($turn, useGrouping: 0) }: { $cause }
record-in-deal = el reparto: { $cause }
record-in-rules = rules: { $cause }
record-in-text = línea { NUMBER($line, useGrouping: 0) }, columna { NUMBER($column, useGrouping: 0) }: { $cause }
record-bad-field = el campo "{ $field }" falta o es incorrecto
record-empty = el archivo está vacío: no contiene ningún registro
record-encoding = el archivo no es texto en una codificación que admita JSON: el byte { NUMBER($byte, useGrouping: 0) } no es { $encoding }. Guárdalo como UTF-8
record-too-deep = el JSON tiene demasiados niveles de anidación
record-cut-short = no es un JSON válido (está incompleto)
record-not-json = no es un JSON válido
record-long-number = el JSON tiene un número demasiado largo
record-no-format = no es el registro de una partida: le falta "format": "{ $format }"
record-version = la versión del registro es { $found }, y esta aplicación lee hasta la { $latest }
record-surrogate = el texto contiene la mitad de un par sustituto de Unicode
record-too-many-turns = hay { $count } turnos, y el límite es { $most }
record-list-length = { $field } enumera { $count ->
    [one] { $count } lugar
   *[other] { $count } lugares
}, pero hay { $seats }
record-earlier = earlier necesita times y chances para los { $seats } lugares
record-not-a-seat = { $field } debe ser un lugar del 0 al { $last }, no { $found }
record-places = places dice { $said }, pero los turnos dan { $played }
record-wrong-seat = es el turno del lugar { $due }, no del { $seat }
record-no-answerer = no hay un lugar { $seat } que pueda responder
record-pass = un pase no lleva cartas ni admite respuesta
record-no-move = un turno necesita "cards" con "rank" o "suit", o bien "pass": true
record-two-endings = una jugada lleva como máximo uno de estos campos: "caller", "believer" y "open"
record-not-a-rank = { $found } no es un valor: usa A, 2 a 10, T, J, Q o K
record-not-a-suit = { $found } no es un palo: usa C, D, H o S
record-not-answered = nadie tiene que responder a esta jugada, así que no puede acabar de ese modo
record-deal-rank = con vidas, cada reparto necesita un "rank" que sea Q, K o A
record-deals-without-lives = solo una partida con vidas lleva "rank" y "later_deals"
record-deal-missing = a "later_deals" le falta el reparto { $deal }
record-too-many-deals = hay { $count } repartos, y esta partida admite como máximo { $most }
record-lives-pack = no se puede repartir { $card }: la baraja solo tiene { RANKS(rank: "queen") }, { RANKS(rank: "king") } y ases, { $each } de cada valor, y comodines
record-not-a-card = { $found } no es una carta: escribe un valor y un palo, como AS, 7H o 10D
record-hand-count = hay { $hands ->
    [one] { $hands } mano
   *[other] { $hands } manos
} para { $players } participantes
record-empty-hand = el lugar { $seat } no recibe cartas
record-extra-jokers = las manos tienen más comodines de los que permiten estas reglas ({ $count })
record-not-in-pack = { $card } no está en una baraja de { $size }
record-dealt-again = { $card } se reparte { $count } veces, pero packs es { $packs }
record-no-such-game = no existe la partida { NUMBER($game, useGrouping: 0) }: el archivo termina en la { NUMBER($last, useGrouping: 0) }
record-damaged = su registro guardado está dañado
record-too-long = la partida tiene { $count } turnos, y un repaso admite como máximo { $most }
record-unfinished = la partida sigue sin terminar tras { $count ->
    [one] un turno
   *[other] { WORD($count) } turnos
}, y solo se puede repasar una partida terminada
record-long-link = el enlace supera el límite de { $most } caracteres
record-large-link = al descomprimirse, el enlace supera el límite de { $most } MB
record-broken-link = el enlace se cortó o cambió por el camino. Pídelo de nuevo

## Names that the table gives

seat-guest = Visitante
seat-computer = Bot
seat-stand-in = Suplente de { $player }
seat-computer-for = Bot de { $player }
seat-left = { $player } (se fue)

## Why a move was refused

refusal-paused = La partida está en pausa
refusal-not-dealt = Aún no se han repartido las cartas
refusal-watching = Solo estás mirando esta partida
refusal-other-turn = Ese no es el turno que se está jugando
refusal-can-be-called = Aún se puede acusar por la última jugada
refusal-not-your-turn = No es tu turno
refusal-not-your-seat = Ese no es tu lugar
refusal-which-seat = Indica qué lugar responde
refusal-no-such-play = Esa jugada no existe
refusal-answered = Ya respondiste a esa jugada
refusal-too-late = Demasiado tarde: esa jugada ya pasó
refusal-moved-on = La partida ya avanzó
refusal-not-shared = Las manos solo se tapan en un dispositivo compartido
refusal-no-cover = No hay nada que destapar
refusal-cannot-look = Solo puede pararse a mirar quien aún puede acusar
refusal-not-lesson = Eso es solo para la partida guiada
refusal-not-alone = Solo puede saltarse esto quien juega a solas
refusal-cannot-skip = Solo se puede saltar al final cuando ya no juega ninguna persona
refusal-no-hints = Las pistas son para tus decisiones, contra bots o si lo permite quien dirige la sala
refusal-not-first = { $player } se adelantó

## Why a set-up was refused

refusal-person-in-room = A una sala se entra por su enlace, así que sus ajustes solo incluyen bots
refusal-no-seat-left = Deja al menos un lugar para una persona
refusal-no-person = Al menos un lugar debe ser de una persona
refusal-nobody-sitting = No hay nadie en la mesa: debe jugar al menos una persona
refusal-known-deal = Solo una partida de una persona contra bots puede tener un reparto conocido
refusal-no-such-tour-table = La gira no tiene la mesa { $table }: elige entre { JOIN($tables, ", ") }
refusal-tour-fixed = Una mesa de la gira es para una persona, con sus propias reglas y rivales y cartas recién barajadas
refusal-screen-needs-room = Una pantalla grande solo puede abrir una sala
refusal-bad-deal = Ese reparto no se puede jugar: { $cause }
refusal-deal-over = Esos turnos terminan la partida, así que no queda nada por jugar
refusal-no-such-level = No existe el nivel { $level }: elige entre { JOIN($levels, ", ") }
refusal-long-name = Un nombre puede tener como máximo { $most } caracteres

## Why something was refused in a room

refusal-host-only = Eso solo puede hacerlo quien dirige la sala
refusal-rooms-only = Eso es solo para salas en línea
refusal-public-table = Nadie dirige una mesa pública, y no se puede cambiar nada en ella
refusal-play-now-off = Este servidor no tiene mesas públicas. Puedes jugar con tu gente en una sala
refusal-screen = Una pantalla grande solo muestra la sala
refusal-dealt = Esa partida ya se repartió
refusal-mid-game = Las reglas y los lugares solo se cambian entre partidas
refusal-no-such-guest = Esa persona no está en la sala
refusal-nothing-to-pause = No hay ninguna partida que pausar
refusal-no-such-seats = Ninguno de esos lugares está en la próxima partida
refusal-hints-need-member = Indica quién de esta sala tendrá pistas
refusal-hints-need-people = Solo se elige quién tiene pistas cuando juegan varias personas
refusal-hints-need-seat = Indica el lugar de una persona para darle pistas
refusal-locked = Esta sala está cerrada. Pide a quien la dirige que la abra
refusal-no-name = Escribe un nombre para que sepan quién eres
refusal-link-used = Este enlace privado ya se usó o se reemplazó. Pide tu lugar en la sala
refusal-link-for-screen = Un enlace privado traslada a una persona, no una pantalla grande
refusal-no-seat-to-move = Solo se puede trasladar un lugar de una sala en línea
refusal-not-asked = Esa persona no está pidiendo tu lugar
refusal-allowed-already = Ya lo permitiste
refusal-nobody-asking = Nadie está pidiendo eso ahora
refusal-asker-has-cards = Quien tiene cartas en esta partida no puede ocupar otro lugar
refusal-own-seat = Ese es tu lugar: puedes cederlo, pero no aprobar la petición
refusal-full = La sala está llena: caben { $most } personas, contando a quienes miran
refusal-screens-full = Esta sala ya está en { $most } pantallas. Quien la dirige puede quitar una
refusal-browser-has-cards = Este navegador tiene las cartas de { $player }. Primero sal de la sala aquí
refusal-try-afresh = Vuelve a intentarlo para entrar desde cero

## Why a device is no longer at its table

goodbye-no-place = Este navegador no tiene lugar en esa mesa.
goodbye-left = Dejaste la mesa.
goodbye-removed = Quien dirige la sala te sacó de ella.
goodbye-dropped-idle = No jugaste a tiempo, así que un bot jugó por ti y la siguiente partida se repartió sin ti.
goodbye-dropped-away = No estabas, así que la siguiente partida se repartió sin ti.
goodbye-dropped-alone = No quedaba nadie más, así que pasas a una mesa con otras personas.
goodbye-dropped-closed = Después de tantas partidas, esta mesa cerró.
goodbye-screen-left = Esta pantalla salió de la sala.
goodbye-screen-removed = Quien dirige la sala quitó esta pantalla.
goodbye-moved = Tu lugar pasó a otro navegador.
goodbye-expired = Esta mesa caducó: el servidor borra las que llevan mucho tiempo sin usarse.
goodbye-damaged = Esta mesa no puede continuar, porque su partida guardada está dañada.
goodbye-tabs = Esta mesa está abierta en demasiadas pestañas: cierra una.
goodbye-flood = Demasiados mensajes.
goodbye-no-hello = El primer mensaje debe ser «hello».
goodbye-moved-with-approval = Tu lugar pasó a otro navegador, con el permiso de { $players }.
goodbye-table-full = Esta mesa llegó a su límite de { $most } jugadas y otros cambios. Abre una nueva.
goodbye-sockets = Hay demasiadas conexiones desde tu red.

## Trouble at the server

trouble-store = Ahora no se pueden guardar las jugadas. La partida seguirá en cuanto sea posible.
trouble-bug = Algo salió mal en esta mesa.
trouble-bug-retrying = Algo salió mal en esta mesa. Se seguirá intentando continuar.
refusal-table-full = Esta mesa no tiene espacio para guardar otra partida: abre una nueva
refusal-second-hello = Esta conexión ya envió «hello»
refusal-long-message = Un mensaje puede tener como máximo { $most } bytes
refusal-unreadable = No se pudo leer ese mensaje: { $cause }
refusal-too-many-messages = Demasiados mensajes a la vez: espera un momento
refusal-too-many-reactions = Demasiadas reacciones a la vez: espera un momento
refusal-too-many-hints = Demasiadas pistas a la vez: espera un momento

## Why a request was refused

problem-other-site = No se aceptan solicitudes de otros sitios
problem-cut-short = La solicitud llegó incompleta
problem-no-such-room = No hay ninguna sala con ese código. Confírmalo con quien te invitó.
problem-no-such-game = No hay ninguna partida terminada en este enlace. Revísalo.
problem-game-expired = Este enlace caducó: el servidor solo guarda las partidas por un tiempo.
problem-busy = El servidor está ocupado con otros repasos. Inténtalo en un momento.
problem-database = El servidor no puede usar su base de datos. Inténtalo en un momento.
problem-over-megabytes = Es demasiado grande: el límite es de { $most } MB
problem-over-kilobytes = Es demasiado grande: el límite es de { $most } KB
problem-too-many-tables = Demasiadas mesas nuevas desde tu red. Inténtalo en un minuto.
problem-too-many-joins = Demasiados intentos de entrar desde tu red. Inténtalo en un minuto.
problem-too-many-reviews = Demasiados repasos desde tu red. Inténtalo en un minuto.
problem-too-many-guesses = Demasiados códigos de sala incorrectos desde tu red. Inténtalo en un minuto.
problem-unreviewable = Esto no se puede repasar: { $cause }.
problem-unreachable = El servidor no respondió. Revisa tu conexión y vuelve a intentarlo.

## The static site

problem-storage = El almacenamiento de este navegador está bloqueado o lleno.
problem-storage-unreadable = Ahora no se puede leer el almacenamiento de este navegador.
problem-not-in-browser = Esa partida no está en este navegador. Para mostrarle una a alguien, envía el enlace que da su repaso en «{ button-share }».
problem-no-rooms = Las salas necesitan un servidor, y esta copia de Mentiroso funciona solo en tu navegador.
problem-restarted = El juego se detuvo al hacer eso y se reinició.
problem-faulty-record = el registro de la partida «{ $name }» tiene errores ({ $cause })
problem-large-file = el archivo supera el límite de { $most } MB

## The guided game

lesson-1-before = Gana quien se quede antes sin cartas. Tocan ases y tienes dos: elígelos y juégalos.
lesson-1-during = Era verdad, así que no arriesgabas nada.
lesson-2-before = El valor sube en cada turno, así que { colour-purple } debe anunciar doses.
lesson-2-during = Cualquiera puede acusar, pero quien falla se lleva el montón. Toca «{ move-play-on }».
lesson-3-before = Ahora { colour-green } debe anunciar treses.
lesson-3-during = ¿Dos treses? Tú tienes tres de los cuatro: no puede ser verdad. ¡Acusa!
lesson-3-reveal = ¡Era mentira! Quien miente se lleva todo el montón.
lesson-4-before = Tocan cuatros y no tienes, así que hay que mentir. Juega tus tres treses como cuatros.
lesson-4-during = Que no se te note…
lesson-5-before = Nadie te acusó. ¡Te creyeron!
lesson-5-during = Un 5 bien puede ser verdad. Toca «{ move-play-on }».
lesson-6-before = Tras los seises de { colour-green } vas tú, y tocan sietes.
lesson-6-during = Estás a una carta de ganar: no te arriesgues. Toca «{ move-play-on }».
lesson-7-before = De la última carta casi siempre se duda: más vale que sea verdad. La tuya lo es: juégala.
lesson-7-during = Seguro que alguien duda…
lesson-7-reveal = Era verdad: { colour-purple } se lleva el montón, ¡y tú ganas!
lesson-lives-1-before = En este reparto solo se anuncian { RANKS(rank: "queen") }. Juega las dos cartas marcadas.
lesson-lives-1-during = { banner-lives }
lesson-lives-2-before = { colour-purple } no se atrevió, así que debe jugar de una a tres cartas.
lesson-lives-2-during = Este anuncio lo juzga { colour-green }. El siguiente, tú.
lesson-lives-3-before = Solo valen ocho cartas: seis { RANKS(rank: "queen") } y dos comodines. A ti te tocaron cinco.
lesson-lives-3-during = ¿Tres más? Tenías cinco de las ocho, y { colour-purple } anunció dos. ¡Acusa!
lesson-lives-3-reveal = ¡Era mentira! Aquí solo hay una vida, y { colour-green } queda fuera. En una partida rápida tienes tres.
lesson-lives-4-before = Una acusación cierra el reparto. Ahora van { RANKS(rank: "king") }. Miente con tus ases y deja la verdad para el final.
lesson-lives-4-during = Que no se te note…
lesson-lives-5-before = ¡Te creyeron! Ya solo te quedan cartas verdaderas.
lesson-lives-5-during = Un { RANK(rank: "king") } bien puede ser verdad, y no necesitas arriesgarte. Toca «{ move-play-on }».
lesson-lives-6-before = Un comodín sirve para cualquier valor. Juega las tres cartas.
lesson-lives-6-during = La última persona con cartas no tiene opción: debe acusar.
lesson-lives-6-reveal = ¡Todo verdad! Solo tú sigues con vida, y ganas.
lesson-reason = Sigue el guion de la partida guiada.

## Buttons and words that many screens share

app-name = Mentiroso
language-title = Idioma
language-not-loaded = No se pudo cargar ese idioma. Conéctate a internet y vuelve a intentarlo.
language-unknown = Aún no hay traducción para «{ $language }».
app-tab = { $title } · { app-name }
button-done = Listo
button-cancel = Cancelar
button-ok = Aceptar
button-back = Atrás
button-close = Cerrar
button-try-again = Reintentar
button-copy = Copiar
button-remove = Quitar: { $name }
button-share = Compartir
button-start-page = Inicio
button-to-start-page = Ir al inicio
link-copied = Enlace copiado
link-not-copied = Este navegador no copia por ti. El enlace está seleccionado: cópialo desde ahí.
page-announcements = Avisos
page-not-loaded = No se pudo cargar. Revisa tu conexión y vuelve a intentarlo.
page-missing = Esa página no existe
page-missing-text = Puede que el enlace esté incompleto.
page-your-name = Tu nombre
page-may-sleep = La pantalla puede apagarse mientras esperas. Al encenderla, seguirás en tu lugar.
page-safari-forgets = Las borra tras siete días sin visitas. Se conservan las que juegas desde un icono en tu pantalla de inicio o en el Dock.

## The page before the app has started. These go into it as they stand, so they include no others

html-description = El juego de cartas del engaño. Juega contra bots, comparte un teléfono o abre una sala para tu gente.
html-no-script = Mentiroso necesita JavaScript para repartir las cartas.
html-too-old = Este navegador es demasiado antiguo para Mentiroso. Para ver una sala en un televisor, conéctale un equipo portátil y abre ahí { $address }.

## Reaching a table

connect-ended = No estás en esta mesa
connect-not-open = La mesa no está abierta
connect-waiting = Ocupando tu lugar…
connect-unreachable = El servidor no responde. Esta página seguirá intentándolo.

## Settings of one device, and what it says aloud

display-title = Vista
display-language-note = Las traducciones las escribió un modelo de lenguaje y no las han revisado hablantes nativos.
display-aids = Ayudas
display-aids-hint = Marca tus cartas que coinciden con un anuncio y permite ordenarlas por turnos.
display-large-cards = Cartas grandes
display-light = Tema claro
display-pack = Baraja
display-pack-automatic = Automática
display-pack-standard = De póker
display-pack-spanish = Española
display-four-colours = Cuatro colores
display-speech = Anuncios con voz
display-no-voice = Este dispositivo no tiene una voz propia en español.
display-speech-on = Los anuncios se dirán en voz alta.

aloud-claim = { $player }: { CLAIM($rank, $count) }
aloud-last = { $count ->
    [one] Última carta
   *[other] Últimas cartas
}
aloud-call = { $player }: { $word }
aloud-believe = { WHO($player) ->
    [you] Le crees
   *[other] { $player } le cree
}
aloud-bluff = Era mentira
aloud-true = Era verdad

## The start page

start-motto = Miente bien. Duda mejor.
start-hero-claim = Cuatro ases.
start-way = Modo de juego
start-computer = Con bots
start-device = En persona
start-online = En línea
start-level = Nivel
start-mixed-levels = Una mesa de varios niveles.
start-players = Jugadores
start-people = Personas
start-computers-join = { $count ->
    [one] Se suma un bot.
   *[other] Se suman { $count } bots.
}
start-pass-round = El dispositivo pasa de mano en mano. Cada cual destapa sus cartas en su turno.
start-name-seats = Poner nombres
start-invited = ¿Te invitaron? Pon el código
start-name-is-for = Solo para salas con tu gente
start-create-room = Crear sala
start-deal = Repartir
start-quick = Partida rápida
start-quick-note = Vidas, en 3 minutos
start-local-game = { $game }
start-daily-new = Aún sin jugar
start-daily-unfinished = Sin terminar
start-daily-won = Ganado
start-daily-played = Jugado
start-daily-streak = { $count ->
    [one] Racha de { $count } día
   *[other] { $count } días seguidos
}
start-tour-table = Mesa { $number }
start-tour-stars = { $count ->
    [one] { $count } estrella
   *[other] { $count } estrellas
}
start-more = Más
start-learn = Aprende a jugar en un minuto
start-rooms-at = Las salas están en { $host }. Tus reglas caseras van contigo.
start-no-server = Para jugar en línea hace falta un servidor, y esta copia de Mentiroso funciona solo en tu navegador. Aquí tienes otras dos formas de jugar con alguien.
start-play-online = Jugar en línea
start-play-now = Jugar ya
start-with-anyone = { $game }, con quien sea
start-with-friends = Con tu gente
start-share-device = Compartir dispositivo
start-send-deal = Retar a alguien

resume-game = Seguir partida
resume-room = Volver a la sala { $code }
resume-earlier = { $count ->
    [one] { $count } partida
   *[other] { $count } partidas
} más sin terminar

find-title = Buscar una sala
find-page = Entrar en una sala
find-code = Código de sala
find-button = Buscar sala
find-no-code = Escribe las seis letras y cifras que ve quien te invitó.
find-big-screen = Usar como pantalla grande de una sala

## A link that carries house rules

link-taken = Estas opciones vienen con tu enlace.
link-not-taken = Tus opciones no han cambiado.
link-cut-short = Ese enlace está dañado: le falta el final.
link-bad-value = Ese enlace está dañado: «{ $field }» no puede ser «{ $value }».
link-bad-seats = Ese enlace está dañado: una mesa tiene de { $fewest } a { $most } lugares, no { $count }.

## House rules

setup-title = Reglas caseras
setup-show = Mostrar
setup-rules = Reglas
setup-seats = Lugares
setup-table = Mesa
setup-link = Enlace
setup-link-name = Enlace a estas opciones
setup-presets = Variantes
picker-group-suggested = Sugerencias para ti
picker-group-classic = El clásico y sus variantes
picker-group-quick = Una partida rápida
picker-group-world = Por el mundo
picker-where = { JOIN($countries, ", ") }
picker-name-in = { $name } ({ JOIN($countries, ", ") })
picker-reset = Se quitó: { JOIN($rules, ", ") }.
picker-undo = Deshacer
setup-your-own = A tu manera
setup-more-rules = Más reglas
setup-number = { $number }
setup-seconds = { $count } s
setup-minutes = { $count } min
setup-seats-hint = Las personas comparten este dispositivo.
setup-seat-list = Lugares, en orden de juego
setup-seat-count = { $count } lugares
setup-seat = lugar { $number }
setup-seat-name = Nombre del lugar { $number }
setup-seat-player = Quién juega en el lugar { $number }
setup-person = Persona
setup-no-person = En todos los lugares hay bots. Pon al menos a una persona.

## The daily deal

today-title = Reto de hoy
today-other-day = Reto diario
today-too-early = Aún es pronto
today-too-early-text = Ese reto estará aquí cuando llegue su día.
today-no-such-day = Ese día no existe
today-opponents = Tus rivales
today-same-cards = Hoy todo el mundo recibe las mismas cartas. Cuenta tu primer intento, lo termines o no.
today-same-cards-tomorrow = Mañana todo el mundo recibe las mismas cartas. Cuenta tu primer intento, lo termines o no.
today-past = Ese día todo el mundo recibió estas cartas. No suman a la racha.
today-waiting = Tu primer intento te espera.
today-first-try = Tu primer intento: { $outcome }.
today-won = victoria en { $count ->
    [one] { $count } turno
   *[other] { $count } turnos
}
today-lost = derrota con { CARDS($count) } en la mano
today-unfinished = sin terminar
today-not-played = sin jugar
today-day = { $weekday }: { $outcome }
today-new-tomorrow = Mañana hay un reto nuevo.
today-again = Repetir (no cuenta)
today-your-streak = Tu racha
today-streak = Racha: { $count ->
    [one] { $count } día
   *[other] { $count } días
}
today-best = Récord: { $best } · Ganados: { $won } de { $played }
today-week = Los últimos siete días
today-line = Texto para compartir
today-line-result = { app-name }, { $date }, contra { $levels }: { $outcome }.
today-line-streak = { $count } días seguidos.
today-send-text = Este enlace reparte a otra persona las mismas cartas que a ti. Cada cual las juega contra los bots, y luego toca comparar.
today-send-link = Enlace al reto de hoy
today-send-play = Juégalo tú
today-copied = Copiado
today-not-copied = Este navegador no copia por ti. El texto está seleccionado.

## The tour: thirteen tables (games) that get harder. Names are as in regular-…

tour-title = La gira
tour-about = Gana en una mesa para abrir la siguiente. También se abre con tres derrotas.
tour-table = Mesa { $number }: { $name }
tour-stars = { $count } de { $most } estrellas
tour-closed = Aún cerrada
tour-play = Jugar
tour-start = ¡A jugar!
tour-next = Mesa siguiente
tour-all = Ver mesas
tour-goals = Estrellas de esta mesa
tour-win = Gana la partida
tour-needs-win = Las estrellas solo cuentan si ganas la partida.
tour-progress = { $count } de { $most }
tour-earned = Estrella ganada
tour-opened = La siguiente mesa ya está abierta. Puedes volver a esta cuando quieras.
tour-complete = ¡Ganaste en todas las mesas de la gira!

tour-thimble-intro = Dedal no sabe disimular. ¡Mírale los ojos!
tour-thimble-rule = Quédate sin cartas antes que nadie. Primero van los ases, luego los doses, luego los treses. ¿No tienes la que toca? Pon otra y disimula: eso es mentir. Si descubres una mentira, quien mintió se lleva el montón. Si fallas, te lo llevas tú.
tour-clover-intro = La cara de Margarita también dice algo, pero ¿qué?
tour-clover-rule = La última carta se suele mirar, así que intenta acabar sin mentir.
tour-dumpling-intro = A Buñuelo no se le nota nada en la cara. Cuenta las cartas que pone.
tour-dumpling-rule = Hay dos comodines en la baraja. Un comodín puede ser la carta que quieras, y siempre es verdad.
tour-turnip-intro = Rábano se lanza sin mirar contra algunos anuncios, y aquí eso cuesta una vida.
tour-turnip-rule = Tienes tres vidas y cinco cartas nuevas en cada reparto. Todo el mundo anuncia el mismo valor, y los comodines valen. Solo acusa quien va después, y quien no tenga razón pierde una vida.
tour-marigold-intro = Caléndula reparte toda la baraja, y odia cargar mucho peso.
tour-marigold-rule = Este es el juego clásico. Se reparten todas las cartas, así que tu mano puede demostrar que un anuncio es falso.
tour-velvet-intro = Cuanto más crece el montón, más se atreve Terciopelo.
tour-velvet-rule = Tú eliges qué anunciar: el valor justo por encima del último o el que va justo por debajo.
tour-barnacle-intro = Marejada nunca olvida quién la descubrió.
tour-barnacle-rule = Puedes pasar, salvo si abres. Entonces no juegas hasta que acabe la ronda, pero aún puedes acusar. Si todo el mundo pasa, el montón sale del juego sin verse y abre quien hizo la última jugada.
tour-tumble-intro = A Pirueta le gusta abrir cada función con un truco.
tour-tumble-rule = Se juega por rondas. Quien abre elige un valor, y cada cual lo anuncia, con las cartas que quiera, o pasa. Una acusación cierra la ronda, y abre quien tuvo razón.
tour-nettle-intro = Ortiga trajo una baraja española, y nunca escarmienta.
tour-nettle-rule = Se anuncian palos, carta a carta. Quien abre elige un palo, y todo el mundo lo anuncia hasta que haya una acusación. Solo acusa quien va después.
tour-hawthorn-intro = Roble juega con vidas, y solo teme a quien le lleva ventaja.
tour-hawthorn-rule = Otra vez Vidas: un valor por reparto, solo acusa quien va después, y quien no tenga razón pierde una vida.
tour-juniper-intro = Azucena es demasiado educada para dudar de quien habla primero.
tour-juniper-rule = Todo el mundo anuncia el valor de quien abre. Quien va después puede seguir, acusar o creer. Si crees una verdad, el montón sale del juego; si crees una mentira, te lo llevas.
tour-quill-intro = Tintero sabe contarlo todo, pero hay un número del que nunca duda.
tour-quill-rule = Puedes colar hasta dos cartas más de las que anuncias. Eso siempre es mentir.
tour-master-intro = Maestro no tiene ninguna manía, y está buscando la tuya.
tour-master-rule = Este es el juego clásico. Maestro se fija en cuánto mientes y acusas, así que ve cambiando.

feat-catch = { $count ->
    [1] Descubre una mentira
   *[other] Descubre { WORD($count) } mentiras
}
feat-catch-lead = Descubre { WORD($count) } mentiras que abran un montón
feat-sure-calls = Acierta { WORD($count) } acusaciones sin fallar ninguna
feat-believe = Cree una jugada verdadera
feat-bluff = Cuela { WORD($count) } mentiras
feat-big-bluff = Cuela una mentira de { WORD($count) } cartas
feat-court-bluff = Cuela { WORD($count) } mentiras como { RANKS(rank: "jack") }, { RANKS(rank: "queen") } o { RANKS(rank: "king") }
feat-sneak = Cuela una carta de más sin que se note
feat-bait = Haz que te acusen en { WORD($count) } jugadas verdaderas
feat-never-caught = Que nunca te descubran mintiendo
feat-true-finish = { $count ->
    [1] Termina con una jugada verdadera
   *[other] Termina con una jugada verdadera de { WORD($count) } cartas
}
feat-keep-lives = Gana conservando { WORD($count) } vidas

## Your games

games-title = Tus partidas
games-won = Victorias
games-bluffs-passed = Mentiras coladas
games-calls-right = Aciertos al acusar
games-part = { $part } de { $whole }
games-none-yet = Aún nada
games-by-level = Victorias y rachas por nivel
games-column-against = Contra
games-column-played = Partidas
games-column-won = Ganadas
games-column-streak = Racha
games-column-best = Récord
games-mixed = Varios niveles
games-empty = Aún no hay partidas
games-empty-text = Termina una partida y aparecerá aquí, lista para mostrarte quién mintió.
games-play = Jugar una partida
games-recent = Partidas recientes
games-winner = { WHO($player) ->
    [you] Ganaste
   *[other] Ganó { $player }
}
games-against = Contra { $levels }
games-daily = Reto diario contra { $levels }
games-replayed = Reparto repetido contra { $levels }; no cuenta
games-lives-place = Vidas: { PLACE($place) } de { $count }
games-guided = Partida guiada
games-online = En línea, mesa de { $count }
games-device = En persona, mesa de { $count }
games-review = Repaso
games-show-more = Ver más
games-open-record = Abrir un registro
games-import = Importar
games-export = Exportar
games-busy = Un momento…
games-kept-here = Esta lista y sus cifras solo se guardan en este navegador. Con «Exportar» e «Importar» puedes llevarlas a otro.
games-clear = Borrar
games-clear-title = ¿Borrar tus partidas?
games-clear-text = Este navegador olvidará todas las partidas terminadas, con tus victorias, rachas y estrellas. Las que están sin terminar se conservan.
games-cleared = Se borraron tus partidas

games-rating = Puntuación
games-rating-margin = con un margen de { $margin }
games-rating-from = Según { $count ->
    [one] { $count } partida
   *[other] { $count } partidas
}.
games-rating-early = Aún es pronto para decir mucho.
games-rating-counted = Cada variante tiene su propia puntuación, según tus partidas a solas contra los niveles. No cuentan otras reglas caseras, los personajes ni los repartos repetidos.
games-rating-preset = Variante puntuada
games-rating-graph = { $count ->
    [one] Gráfico de tu puntuación: { $last } tras { $count } partida.
   *[other] Gráfico de tu puntuación en { $count } partidas: de { $first } a { $last }, con un mínimo de { $low } y un máximo de { $high }.
}
games-rating-level = { $level } { $rating }
games-rating-levels = Puntuación de los niveles: { $levels }.
games-graph-game = Partida { $number }
games-trend = Evolución de mentiras y acusaciones
games-trend-points = Cada punto representa { $count ->
    [one] { $count } partida
   *[other] { $count } partidas
}.
games-trend-early = Para ver una tendencia { $count ->
    [one] hace falta { $count } partida
   *[other] hacen falta { $count } partidas
}.
games-trend-graph = { $what }, de las primeras partidas a las últimas: { JOIN($shares, ", ") }.
games-won-of = Ganaste { $part } de { $whole }

import-added = { $count ->
    [0] No se añadió ninguna partida.
    [one] Se añadió { $count } partida.
   *[other] Se añadieron { $count } partidas.
}
import-repeated = { $count ->
    [one] { $count } ya estaba aquí.
   *[other] { $count } ya estaban aquí.
}
import-days = { $count ->
    [one] Se añadió { $count } día
   *[other] Se añadieron { $count } días
} del reto diario.
import-dropped = Solo se guardan las últimas { $most }, así que se { $count ->
    [one] borró
   *[other] borraron
} { $count }.
import-nothing = No se importó nada.
import-no-room = No se importó nada: el almacenamiento de este navegador está bloqueado o lleno.
import-too-large = No se importó nada: el archivo supera el límite de { $megabytes } MB.
import-unreadable = No se importó nada: no se pudo leer el archivo.
import-encoding = No se importó nada: la codificación del archivo no es UTF-8 ni UTF-16. Guárdalo de nuevo como UTF-8.
import-empty = No se importó nada: el archivo está vacío.
import-not-json = No se importó nada: el archivo está incompleto o no es JSON.
import-record = No se importó nada: es el registro de una partida, y se ve con «{ games-open-record }».
import-format = No se importó nada: este archivo no se guardó con «{ games-export }»; su «format» es { $found }.
import-version = No se importó nada: la versión del archivo es { $found }, y esta aplicación lee de la 1 a la { $version }.
import-stars = { $count ->
    [one] Se añadió { $count } estrella
   *[other] Se añadieron { $count } estrellas
} de la gira.
import-unknown-levels = Aquí no hay ningún nivel llamado { OR($levels) }, así que esas partidas no puntúan.
import-bad-tour = No se importó nada: en la gira, la entrada { $number } tiene { $found }, y debería tener un nombre en «table» y listas en «stars» y «lost».
import-bad-stars = No se importó nada: en la gira, la entrada { $number } tiene las estrellas { $found }. Esa mesa solo tiene { $stars }, y ninguna se gana sin «win».
import-no-list = No se importó nada: el archivo no tiene una lista «{ $field }».
import-bad-game = No se importó nada: la partida { $number } es { $found }, y debería ser un objeto.
import-bad-try = No se importó nada: el reto diario { $number } es { $found }, y debería ser un objeto.
import-bad-game-field = No se importó nada: en la partida { $number }, «{ $field }» es { $found }, y debería ser { $wanted }.
import-bad-try-field = No se importó nada: en el reto diario { $number }, «{ $field }» es { $found }, y debería ser { $wanted }.
import-missing = un dato ausente
import-want-id = el final del enlace de su repaso
import-want-time = una fecha y hora como 2026-12-25T17:20:00Z
import-want-lives = un número entero de vidas
import-want-place = un puesto entre sus participantes, desde el 1
import-want-day = una fecha como 2026-12-25
import-want-kind = uno de estos valores: { JOIN($kinds, ", ") }
import-want-names = una lista de { $fewest } a { $most } nombres
import-want-seat = la posición de uno de sus nombres, contando desde 0
import-want-levels = una lista de niveles
import-want-preset = el nombre de una variante, como «classic», o «house»
import-want-record = el texto de un registro
import-want-counts = null, o números enteros para { JOIN($counts, ", ") }
import-want-flag = true o false
import-want-outcome = null, o un id con números enteros para left y turns

## The static site

site-loading = Preparando el juego…
site-not-downloaded = No se pudo descargar el juego. Revisa tu conexión y vuelve a intentarlo.
site-unsupported = El juego no funciona en este navegador. Necesita una versión reciente, con WebAssembly activado.
site-crashed = El juego se detiene una y otra vez en este navegador. Tus jugadas están guardadas.
site-unsaved = El almacenamiento de este navegador está bloqueado o lleno, así que la partida solo dura hasta que cierres la página.

## How to play

help-title = Cómo se juega
help-guided = Prueba una partida guiada de un minuto
help-licences = Licencias
help-lead = Deshazte de tus cartas poniéndolas boca abajo y diciendo cuáles son. Nadie dijo que tuviera que ser verdad.
help-rules = Las reglas: { $rules }
help-worked = Una acusación, paso a paso
help-last-card = La última carta
help-table = En la mesa
help-keys = Teclas
help-computers = Los bots
help-tips = Consejos
help-mistakes = Errores de principiante
help-questions = Preguntas
help-seats-text = Cada lugar tiene su color y su símbolo. El tuyo está abajo. Se sortea quién empieza, y el turno avanza en el sentido del reloj.
help-computers-text = Nunca espían. Cada uno sabe solo lo que sabrías tú en su lugar: su mano y lo que toda la mesa ha visto y oído. Tras la partida, el repaso muestra el porqué de cada jugada.
help-last-card-text = Vaciar la mano no es del todo el final. Tu última jugada se señala a toda la mesa, y te pueden acusar como en cualquier otra. Si te acusan y era mentira, te llevas el montón y sigues jugando. { $places ->
    [yes] Si no, terminas en el mejor puesto que quede.
   *[no] Si no, ganas.
}
help-last-card-led = Si abres con tu última carta boca arriba, no te pueden acusar.

help-claim = El anuncio.
help-claim-text = { $player } juega boca abajo en el montón y dice «{ CLAIM($rank, $count) }».
help-call = La acusación.
help-call-text = Tú tienes { CLAIM($rank, $count) } en la mano.
help-not-as-claimed = No es { ONEOF($rank) }
help-proof = La prueba.
help-proof-text = Se destapa: ¡{ EL($card) } { CARD($card) }! { $player } se lleva todo el montón. Si hubiera sido verdad, te lo habrías llevado tú.
help-call-sure = En una baraja solo hay cuatro, así que no puede ser verdad.
help-call-doubt = Eso deja solo { $count } para el resto, y tienes tus dudas.

help-untimed = La mesa espera a que todo el mundo responda.
help-timed = Tienes { $count } segundos, mientras se vacía la barra del botón.
help-pick = Elige y juega
help-pick-text = Toca las cartas para elegirlas, incluso antes de tu turno, y otra vez para soltarlas. El botón «Jugar» dice qué vas a anunciar, y una etiqueta te indica si es verdad. También puedes arrastrarlas al montón.
help-due = Mira qué toca
help-due-text = { $suits ->
    [yes] La fila de palos junto al montón ilumina lo que se puede anunciar, y tus cartas de ese palo llevan un borde amarillo.
   *[no] La fila de valores junto al montón ilumina lo que se puede anunciar, y tus cartas de ese valor llevan un borde amarillo.
}
help-due-next = Tu próximo valor aparece sobre tu mano.
help-choose = { $suits ->
    [yes] Elige tu palo
   *[no] Elige tu valor
}
help-choose-text = { $suits ->
    [yes] Cuando abres, el anuncio se ajusta a las cartas que eliges. Para anunciar otra cosa, toca otro palo.
   *[no] El anuncio se ajusta a las cartas que eliges. Para anunciar otra cosa, toca otro valor iluminado.
}
help-face-up = Abre boca arriba
help-face-up-text = Cuando abras, elige una carta. Queda a la vista junto al montón y marca el { $suits ->
    [yes] palo
   *[no] valor
} de la ronda.
help-face-up-joker = Para abrir con un comodín, elígelo y toca cualquier { $suits ->
    [yes] palo
   *[no] valor
}.
help-passed = Quién pasó
help-passed-text = Un lugar que dice «{ speech-passed }» no juega hasta que acabe la ronda. Aún puede acusar.
help-jokers = Comodines
help-jokers-text = Van al final de tu mano, y llevan el borde toque el { $suits ->
    [yes] palo
   *[no] valor
} que toque.
help-sets = Grupos completos
help-sets-text = { $suits ->
    [yes] La mesa los muestra y los descarta por ti.
   *[no] La mesa los muestra, los descarta por ti y tacha ese valor de la fila.
}
help-watch = Vigila a quien va antes que tú
help-watch-text = Solo puedes acusar a esa persona.
help-sneak = Cuela cartas
help-sneak-text = { $single ->
    [yes] Elige dos o tres cartas. Anunciarás solo una.
   *[no] Elige tus cartas y luego baja en una o dos la cantidad que anuncias.
}
help-answer = Responde a quien va antes que tú
help-answer-text = «{ $call }» y «{ move-believe }» destapan las cartas. «{ move-play-on }» las deja como están, y tú añades las tuyas.
help-window = «{ $call }» o «{ move-play-on }»
help-window-text = «{ move-play-on }» te ahorra la espera.
help-dots = Puntos verdes
help-dots-text = Marcan las cartas que acabas de llevarte, hasta que vuelvas a jugar.

help-home = Inicio
help-end = Fin
help-space = Espacio
help-enter = Intro
help-tab = Tab
help-key-move = Moverte por tu mano
help-key-ends = Ir a tu primera o última carta
help-key-pick = Elegir una carta o soltarla
help-key-to-play = Ir de tu mano a «Jugar»
help-key-call = Decir «{ $call }»
help-key-play-on = Seguir
help-key-all = { $suits ->
    [yes] Elegir todas las cartas que puedas jugar del palo que toca
   *[no] Elegir todas tus cartas del valor que toca
}
help-key-sort = Ordenar tu mano por tus próximos turnos o por valor
help-key-hint = Pedir una pista, contra bots
help-key-move-on = Saltar un reparto o un destape, si juegas a solas
help-key-counts = Oír en el lector de pantalla cuántas cartas tiene cada cual
help-key-rank = Cambiar el { $suits ->
    [yes] palo
   *[no] valor
} que anuncias
help-key-number = Cambiar la cantidad que anuncias
help-key-pass = Pasar
help-key-believe = Creer
help-key-seats = En un solo dispositivo, acusar como { colour-orange }, { colour-purple }, { colour-green } o { colour-blue }; del 5 al 9 y el 0 para los demás lugares

help-alone = A solas
help-alone-text = Te enfrentas a dos bots, o a tres si pones «{ start-players }» en 4.
help-two = Dos personas
help-two-text = Un bot completa el trío. Si no, toda carta que te faltara estaría claramente en la otra mano. Para jugar mano a mano, deja dos lugares en «{ setup-title }» y aparta algunas cartas.
help-three = Tres o más
help-three-text = No hacen falta bots. En «{ setup-title }» cabe cualquier mezcla, de dos a diez.

help-truth = La verdad sale gratis
help-truth-text = Una jugada verdadera no te hace daño, y quien te acuse se lleva el montón.
help-spare = Miente con lo que no necesites
help-spare-text = Calcula qué valores te tocarán. Miente con las cartas que más tarden en llegar.
help-strays = Miente con tus cartas sueltas
help-strays-text = { $suits ->
    [yes] Abre con el palo del que más tengas, y miente con el que menos.
   *[no] Guarda las parejas y los grupos para decir la verdad, y miente con las sueltas.
}
help-cheap = Miente mientras salga barato
help-cheap-text = Que te descubran con un montón de dos es un rasguño. Con uno de veinte, te cuesta la partida.
help-evidence = Tu mano es una prueba
help-evidence-text = Hay { $copies } cartas de cada valor{ $wild ->
    [0] .
   *[other] , más { WILDCARDS($wild) }.
} Si el anuncio y las tuyas suman más, acusa.
help-evidence-suits = Hay { $copies } cartas de cada palo{ $wild ->
    [0] .
   *[other] , más { WILDCARDS($wild) }.
} Cuanto más se acerquen a eso las anunciadas en la ronda y las tuyas, más probable es la mentira.
help-save-joker = Guarda un comodín
help-save-joker-text = Hace verdadera tu última jugada, toque el { $suits ->
    [yes] palo
   *[no] valor
} que toque.
help-no-set = Nadie tiene un grupo completo
help-no-set-text = Se habría descartado, así que anunciar { $copies } siempre es mentira.
help-follow = Fíjate adónde van las cartas
help-follow-text = Las que se destapan en una acusación quedan en la mano de quien se llevó el montón.
help-doubt = Duda de toda última jugada
help-doubt-text = Si la dejas pasar, esa persona termina, así que hay poco que perder.
help-ending = Prepara un final honesto
help-ending-text = En tu última jugada te acusarán. Guarda una carta que la haga verdadera.
help-single = Sospecha de una carta sola
help-single-text = Quien no tiene qué jugar suele arriesgar solo una. Los anuncios grandes son verdad más a menudo.

help-late = Acusar demasiado tarde
help-late-text = Solo se puede acusar por la jugada más reciente. Cuando la partida avanza, ya está a salvo.
help-track = { $suits ->
    [yes] Perder de vista el palo
   *[no] Perder la cuenta de los valores
}
help-track-text = { $suits ->
    [yes] Mira el palo iluminado antes de elegir: puede cambiar en cada ronda.
   *[no] Mira el valor iluminado antes de elegir, o podrías gastar la carta que necesitas luego.
}
help-lying = Mentir en cada turno
help-lying-text = La gente se da cuenta, y los niveles altos también. Di la verdad a menudo.
help-stakes = Olvidar lo que hay en juego
help-stakes-text = Quien pierde una acusación se lleva el montón entero, no solo las cartas recién jugadas.

help-which = Juego
help-your-rules = Tus reglas
help-lives-lead = Esto es Vidas: cinco cartas, un valor y una vida menos en cada acusación. Sé la última persona con vida.
help-lives-proof-text = Se destapa: ¡{ EL($card) } { CARD($card) }! { $player } pierde una vida y se vuelve a repartir. Si hubiera sido verdad, la habrías perdido tú.
help-lives-last-text = Si juegas tus últimas cartas sin que te acusen, estás a salvo hasta el siguiente reparto. Pero si solo otra persona tiene cartas, debe acusarte, así que más vale que sean verdaderas.
help-lives-due-text = El valor del reparto está bajo el montón. Tus cartas de ese valor y los comodines llevan un borde amarillo.
help-lives-hearts = Corazones
help-lives-hearts-text = Son las vidas que le quedan a cada cual. Si pierdes la última, miras el resto de la partida, o saltas al final si solo quedan bots.
help-lives-answer = Acusa o juega
help-lives-answer-text = Solo juzgas la jugada anterior a la tuya, y sin reloj. Toca «{ $call }», o elige tus cartas y juégalas para dejarla pasar.
help-lives-together = Con tu gente
help-lives-together-text = Elige «{ start-device }» y toca «{ start-quick }», o elige «{ preset-lives }» en las reglas de una sala.
help-lives-players-text = De dos a diez. La baraja crece con la mesa.
help-lives-count = Cuenta las cartas verdaderas
help-lives-count-text = Solo valen { $count } cartas, contando los comodines, y puede que no se repartan todas. Cuantas más tengas tú, más probable es que un anuncio sea falso.
help-lives-early = Miente pronto, acaba con la verdad
help-lives-early-text = La primera jugada es la más creíble, y la última, la que más acusaciones recibe.
help-lives-add = Suma los anuncios
help-lives-add-text = Si la mesa anunció más cartas verdaderas de las que puede haber, alguien mintió. No tiene por qué ser quien va antes que tú.
help-lives-stuck = Sin cartas verdaderas, piensa en acusar
help-lives-stuck-text = Al jugar también arriesgarías una vida. Elige el riesgo menor.
help-lives-spend = Gastar de golpe tus cartas verdaderas
help-lives-spend-text = Después solo podrás mentir, y quien va tras de ti puede adivinarlo.
help-lives-hunch = Acusar por una corazonada
help-lives-hunch-text = Acusar y fallar cuesta lo mismo que mentir y que te descubran. Si tienes una jugada segura, que se arriesgue el resto.
help-lives-slow = Quedarte con cartas
help-lives-slow-text = La última persona con cartas debe acusar, aunque el anuncio sea claramente verdad.

help-bs = ¿Es el mismo juego que Desconfío o Cheat?
help-bs-text = Son de la misma familia. Según el país se llama Mentiroso, Desconfío, Cheat o BS, y las reglas cambian un poco. En «{ setup-title }» puedes elegir la variante y el grito.
help-cards = ¿Cuántas cartas puedo jugar?
help-cards-any = Con estas reglas, las que quieras.
help-cards-most = { $most ->
    [1] Con estas reglas, solo una.
   *[other] Con estas reglas, entre una y { WORD($most) }.
}
help-cards-sneaky = { $most ->
    [1] Anuncias solo una
   *[other] Anuncias hasta { WORD($most) }
}, y puedes colar una o dos más.
help-pass = ¿Puedo pasar?
help-pass-yes = Con estas reglas, sí. En el juego clásico no se pasa.
help-pass-no = Con estas reglas, no: si no tienes lo que toca, mientes.
help-pass-allow = Se puede permitir en «{ setup-title }».
help-players = ¿Cuántas personas pueden jugar?
help-players-text = De dos a diez. Con una baraja, lo ideal es tres o cuatro; a partir de cinco, usa dos. Entre dos personas, aparta algunas cartas.
help-share = ¿Podemos compartir un teléfono?
help-share-text = Sí: elige «{ start-device }». Cada cual destapa su mano en su turno y tiene su propio botón para acusar.

## A room: coming in

room-finding = Buscando la sala…
room-not-found = No se encontró esa sala
room-unreachable = No hay conexión con la sala
room-tab = Sala { $code }
room-invited-by = { $host } te invita a jugar al { app-name }
room-invited = Ven a jugar al { app-name }
room-so-far = Sala { $code } · { $count ->
    [one] { $count } persona
   *[other] { $count } personas
} por ahora
room-join = Entrar
room-join-locked = Esta sala está cerrada. Pide a quien la dirige que la abra, y luego entra.
room-join-playing = Hay una partida en curso: puedes mirarla y jugar la siguiente. Si la estabas jugando en otro navegador, entra y pide tu lugar en «{ room-people }».
room-back = Volver a la sala
room-go = Ir a la sala
room-moving-seat = Trayendo tu lugar aquí…
room-seat-not-moved = Tu lugar no se trasladó

## A room: the lobby

room-title = La sala
room-title-yours = Tu sala
room-last-result = Último resultado
room-invitation = Invitación
room-invite = Invitar a alguien
room-ways-in = Escanéalo, envía el enlace o escribe el código en { $address }.
room-qr = Código QR del enlace de la sala
room-link = Enlace de la sala
room-is-locked = La sala está cerrada: no puede entrar nadie más.
room-only-here = Solo este equipo tiene acceso a la sala. Para los teléfonos de tu red, reinicia con { $make } o { $serve }. La sala seguirá aquí.
room-next-game = Próxima partida
room-reconnecting = Sin conexión. Reconectando.
room-waiting-for-deal = Esperando a que { $host } reparta
room-ready = ¡Vamos!
room-ready-nobody = Nadie ha dicho «{ room-ready }» aún
room-ready-all = Todo el mundo confirmó
room-ready-count = { $count ->
    [one] Confirmó
   *[other] Confirmaron
} { $count } de { $guests }
room-ready-names = { room-ready-count }: { JOIN($names, ", ") }
room-sit = Jugar la próxima partida
room-sit-hint = Desactívalo para solo mirar.
room-move = Trasladar mi lugar
room-move-text = Abre este enlace en otro navegador, y tu lugar y tus victorias pasarán allí.
room-move-link = Tu enlace privado
room-move-warning = Sirve una sola vez. No lo compartas: quien lo abra tendrá tus cartas.
room-move-no-link = Ahora no hay ningún enlace disponible.
room-table-full = Los { $count } lugares están ocupados. Mirarás hasta que se libere uno.

## A room: the list of people, and the notes under their names

room-people = Personas
room-people-and-rules = Personas y reglas
room-open-seat = Lugar libre
room-open-seat-note = Si nadie viene, juega { $level }
room-computer = Bot
room-has-left = Se fue
room-host = Dirige
room-watching = Mirando
room-watching-full = Mirando: la mesa está llena
room-plays-next = Juega la próxima
room-asking = Pide un lugar
room-changed-browser = Cambió de navegador
room-wins = { $count ->
    [one] { $number } victoria
   *[other] { $number } victorias
}
room-screen = { $number ->
    [1] Pantalla grande
   *[other] Pantalla grande { $number }
}
room-screen-on = Mostrando la mesa
room-screen-off = Apagada

## A room: the host

room-lock = Cerrar el acceso
room-lock-hint = No puede entrar nadie más.
room-add-computer = Añadir un bot
room-level-of = Nivel de { $name }
room-two-seats = Solo dos lugares
room-two-seats-hint = El tercer lugar queda vacío.
room-remove = Sacar
room-remove-title = ¿Sacar de la sala?
room-remove-text = { $name } saldrá de la sala.
room-remove-player = { $name } saldrá de la sala, y un bot jugará con sus cartas.
room-remove-advice = Activa «{ room-lock }» para que no vuelva a entrar.
room-order = Orden de juego
room-order-text = El turno baja por la lista. Ordena a la gente según se sienta de verdad.
room-order-up = Subir a { $name }
room-order-down = Bajar a { $name }
room-order-moved = { $name }: lugar { $number } de { $count }
room-order-now = { JOIN($names, ", ") }
room-order-shuffle = Mezclar
room-rules-unchanged = No se cambió nada.
room-host-lost = Ya no diriges la sala.
room-rules-kept = Tus reglas se guardan para tu próxima sala.
room-rules-in-force = Ya se aplican tus reglas.
room-host-idle = Quien dirige no responde. { room-new-host }
room-host-away = Quien dirige no está. { room-new-host }
room-new-host = Relevo en { $time }
room-still-there = ¿Sigues ahí?
room-stay-host = Sigo al mando
room-paused-by = { $name } pausó la partida
room-waiting-for-players = Esperando a la gente

## A room: asking for one's seat from another browser. $asker says that they are $owner.

request-joined-before = ¿Ya entraste en otro navegador?
request-ask = Soy yo
request-ask-for = { request-ask }: { $owner }
request-asked = Pedido
request-asked-for = { request-asked }: { $owner }
request-allow = Permitir
request-refuse = Rechazar
request-to-owner = { $asker } pide tu lugar y dice ser tú.
request-to-approver = { $asker } dice ser { $owner } y pide ese lugar.
request-to-approver-at-deal = { $asker } dice ser { $owner } y pide ese lugar a partir del próximo reparto.
request-host = quien dirige la sala
request-player = alguien de la mesa
request-another-player = alguien más de la mesa
request-needs-owner = { WHO($asker) ->
    [you] Pides
   *[other] { $asker } pide
} el lugar de { $owner }. Hay que aceptarlo en el navegador anterior.
request-needs-approval = { WHO($asker) ->
    [you] Pides
   *[other] { $asker } pide
} el lugar de { $owner }. Hace falta el permiso del navegador anterior, o el de { $approvers }.
request-moves-in = { WHO($asker) ->
    [you] Ocuparás
   *[other] { $asker } ocupará
} el lugar de { $owner } en { $time }, salvo que el navegador anterior lo rechace.
request-at-deal = { WHO($asker) ->
    [you] Ocuparás
   *[other] { $asker } ocupará
} el lugar de { $owner } en el próximo reparto.
request-at-deal-if = { WHO($asker) ->
    [you] Ocuparás
   *[other] { $asker } ocupará
} el lugar de { $owner } en el próximo reparto, siempre que haya permiso de { $approvers }.
request-at-deal-unless = { WHO($asker) ->
    [you] Ocuparás
   *[other] { $asker } ocupará
} el lugar de { $owner } en el próximo reparto, salvo que el navegador anterior lo rechace en { $time }.

## A room: news and reactions

news-joined = Entró { $name }.
news-left = { $name } se fue.
news-hints-on = { $name } ahora tiene pistas.
news-hints-off = { $name } ya no tiene pistas.
news-seat-moved = El lugar de { $name } pasó a otro navegador.
news-seat-back = Recuperaste tu lugar.
news-seat-refused = No te dieron ese lugar.
news-host = { WHO($name) ->
    [you] Ahora diriges tú la sala.
   *[other] Ahora { $name } dirige la sala.
}
news-resumed = { $name } reanudó la partida.
news-locked = La sala está cerrada.
news-unlocked = La sala vuelve a estar abierta.
news-options = { $name } cambió las opciones de la mesa.
news-rules = Reglas nuevas: { $rules }.

reaction-menu = Reacción
reaction-mute = Silenciar reacciones
reaction-list = Reacciones
reaction-spoken = { $name }: { $reaction }
reaction-laugh = ¡Ja, ja!
reaction-shock = ¡Increíble!
reaction-suspicious = Mmm…
reaction-applause = Bien jugado
reaction-hurry = ¡Date prisa!
reaction-good-game = Buena partida

## Play now: a public table, with whoever is online

now-finding = Buscándote un lugar…
now-no-seat = Ahora no hay lugar
now-waiting = Esperando a más gente
now-your-name = Juegas como { $name }.
now-deal-in = Se reparte en { $seconds ->
    [one] { $seconds } segundo
   *[other] { $seconds } segundos
}
now-next-game-in = Próxima partida en { $seconds ->
    [one] { $seconds } segundo
   *[other] { $seconds } segundos
}
now-people = { $count ->
    [one] Por ahora solo estás tú.
   *[other] Hay { $count } personas aquí.
}
now-computers-fill = Los bots ocupan los lugares vacíos.
now-seats = Lugares
now-switch-to-classic = Cambiar al juego clásico
now-switch-to-lives = Cambiar a Vidas
now-still-there = ¿Sigues ahí? Avisa, o la próxima partida se repartirá sin ti.

## The names that people are given at a public table. Each is a whole name, for a player of any age
## or gender. Translate freely: keep them friendly, short, and unlike each other.

nickname-badger = Tejón Audaz
nickname-bear = Oso Gigante
nickname-beaver = Castor Tenaz
nickname-camel = Camello Zen
nickname-crab = Cangrejo Genial
nickname-dolphin = Delfín Feliz
nickname-falcon = Halcón Veloz
nickname-fox = Coyote Sagaz
nickname-frog = Rana Alegre
nickname-gecko = Iguana Mini
nickname-hare = Liebre Ágil
nickname-hedgehog = Erizo Prudente
nickname-koala = Koala Amable
nickname-lion = León Real
nickname-llama = Llama Radiante
nickname-lynx = Lince Hábil
nickname-moose = Alce Fuerte
nickname-otter = Nutria Jovial
nickname-owl = Búho Brillante
nickname-panda = Panda Dormilón
nickname-penguin = Pingüino Cortés
nickname-seal = Tortuga Tropical
nickname-tiger = Tigre Valiente
nickname-zebra = Cebra Fugaz

## The big screen

tv-show = Ver en una tele
tv-show-text = En el navegador de una tele, o de un equipo conectado a ella, ve a { $address } y escribe { $code }. Se ve la mesa, pero ninguna mano.
tv-show-locked = La sala está cerrada, así que no puede entrar otra pantalla.
tv-show-link = Enlace de la pantalla grande
tv-show-here = Abrir en otra pestaña
tv-entry-tab = Pantalla grande
tv-entry-title = { app-name } en pantalla grande
tv-entry-text = Esta pantalla muestra la mesa. Cada cual tiene sus cartas en su teléfono.
tv-entry-empty = Escribe las seis letras y cifras que ve quien dirige la sala.
tv-entry-keys = Letras y cifras
tv-entry-delete = Borrar
tv-entry-show = Ver sala
tv-entry-new = ¿Sin código? Abre una sala
tv-cannot-show = No se puede mostrar esa sala
tv-not-in-room = Esta pantalla no está en la sala
tv-another-room = Ver otra sala
tv-tab = Sala { $code } en pantalla grande
tv-reconnecting = Sin conexión. Reconectando…
tv-sound-on = Activar sonido
tv-full-screen = Pantalla completa
tv-only-here = Solo este equipo tiene acceso a la sala. Para los teléfonos, reinicia con { $make } o { $serve }.
tv-locked = La sala está cerrada
tv-scan = Escanea o ve a
tv-go = Ve a
tv-join-at = Entra en { $address }
tv-first-is-host = Quien entre primero dirige la sala
tv-watching = Mirando: { JOIN($names, ", ") }
tv-open = Libre
tv-anyone = ¿Alguien acusa?
tv-will-call = ¿Acusará { $player }?
tv-seconds-left = Segundos para acusar
tv-calls =
    duda de
    { CLAIM($rank, $count) }
tv-believes =
    acepta
    { CLAIM($rank, $count) }
tv-cards-taken = +{ $count }
tv-earlier-wins = Victorias anteriores: { JOIN($scores, ", ") }
tv-score = { $name } { $wins }
tv-moments = Mejores momentos

## The review's page

review-game = Partida { $number }
review-game-choice = Partida (hay { $count })
review-file-text = Mira una partida terminada con todas las cartas boca arriba. Elige su registro o suéltalo aquí.
review-file-choose = Elegir archivo
review-file-busy = Destapando las cartas…
review-file-advice = Cada repaso ofrece su registro en «{ button-share }». Lo jugado en este navegador está en { $link }.
review-loading = Destapando las cartas
review-missing = Esa partida no existe
review-refused = No hay repaso
review-download = Descargar el registro
review-share = Compartir partida
review-share-link = Enlace a este repaso
review-share-anyone = Cualquiera con el enlace puede ver este repaso. No da a nadie un lugar en tu mesa.
review-share-too-long = Esta partida es demasiado larga para un enlace. Para mostrársela a alguien, envíale el registro.
review-share-only-here = Este enlace solo funciona en este equipo. Para mostrarle la partida a alguien, envíale el registro.
review-share-spoils = Esto revela las cartas de hoy. En { $link } hay un texto para compartir que no revela nada.
review-next-dealt = Ya se repartió la siguiente partida.
review-back-to-room = Volver a la sala
review-play = Jugar al { app-name }
review-play-deal = Jugar este reparto
review-play-deal-note = { WHO($player) ->
    [you] Con tu mano. No cuenta.
   *[other] Con la mano de { $player }. No cuenta.
}

## The review: stepping through the game

replay-table = La partida, boca arriba
replay-timeline = Línea de tiempo
replay-step = Este paso
replay-advice = Avanza, desliza o arrastra la barra.
replay-deal = El reparto
replay-turn = Turno { $number }
replay-turn-of = Turno { $number } de { $count }
replay-turn-short = { $number }/{ $count }
replay-back = Retroceder
replay-on = Avanzar
replay-play = Reproducir
replay-next-bluff = Otra mentira
replay-next-highlight = Otro momento
replay-short-bluff = Mentira
replay-short-highlight = Momento
replay-shortcut = { $label } ({ $key })
replay-no-cards = Sin cartas
replay-cards = { JOIN($claims, ", ") }
replay-took = { $player }: +{ $cards }
replay-deal-of = Reparto { $number } de { $count }
replay-chapter = Reparto { $number }: { RANKS($rank) }
replay-lost-life = { CAP($player) }: una vida menos
replay-set-aside = Apartadas

mark-true = Verdad
mark-bluff = Mentira colada
mark-caught = Descubierta
mark-wrong-call = Acusó mal
mark-right-call = Acusó bien
mark-wrong-belief = Creyó y falló
mark-right-belief = Creyó y acertó
mark-pass = Pase

## The review: the panels beside the game

panel-highlights = Momentos
panel-figures = Cifras
panel-computers = Bots

findings-coach = El profe
findings-coach-to = El profe, a { WHO($player) ->
    [you] ti
   *[other] { $player }
}
findings-coach-count = El profe tiene { $count ->
    [one] { $count } nota
   *[other] { $count } notas
}
findings-note = Profe: { $title }
findings-note-to = Profe, a { WHO($player) ->
    [you] ti
   *[other] { $player }
}: { $title }
findings-better = Mejor: { $move }
findings-judged = Solo se valora lo que podías saber en ese momento.
findings-no-fault = Nada que corregir, con lo que podías saber en ese momento.
findings-finish-title-lost = Había un final
findings-finish-title-quicker = Un final más rápido
findings-finish-title-true = Un final sin mentir
findings-finish-ahead = Podrías haber terminado sin mentir en el turno { $turn }, antes que { $player }.
findings-finish-not-last = Podrías haber terminado sin mentir en el turno { $turn } y evitado el último puesto.
findings-finish-quicker = Podrías haber terminado sin mentir en el turno { $turn }, en vez de en el { $real }.
findings-finish-true = Podrías haber terminado en el turno { $turn } con una verdad, en vez de una mentira.
findings-finish-needs = { $count ->
    [0] No hacía falta mentir, solo
    [one] Hacía falta colar una mentira y
   *[other] Hacía falta colar { WORD($count) } mentiras y
} no llevarte ningún montón por el camino.
findings-finish-line = Turno a turno
findings-finish-bluff = Mentira
findings-finish-try = Probar desde aquí
findings-finish-practice = Práctica. No cuenta.
findings-deals = Repartos
findings-deals-key = Cada uno lleva el símbolo de quien perdió una vida en él.
findings-moments = Momentos
findings-no-moments = Una partida honesta, sin nada que confesar.
findings-noticed = Lo que notó Maestro
findings-noticed-from = Según lo que vio toda la mesa en { $games ->
    [1] esta partida
   *[other] las últimas { $games } partidas
}, sin contar las jugadas finales.

findings-decisions = Qué pensaban
findings-no-peeking = Un bot nunca espía. Solo sabe lo que ha visto desde su lugar.
findings-no-decisions = Aquí no decidió nada ningún bot. Avanza para ver qué sabían y por qué actuaron.
findings-knows = Sabe
findings-why = Por qué
findings-no-reason = El registro no lo dice.
findings-odds = Opciones

figure-title = Quién mintió
figure-plays = Jugadas
figure-plays-true = { $count ->
    [one] { $number } verdad
   *[other] { $number } verdades
}
figure-plays-bluff = { $count ->
    [one] { $number } coló
   *[other] { $number } colaron
}
figure-plays-caught = { $count ->
    [one] { $number } descubierta
   *[other] { $number } descubiertas
}
figure-none = Ninguna
figure-unforced = Mentiras por gusto
figure-beliefs-right = Aciertos al creer
figure-passes = Pases
figure-missed = Mentiras no vistas
figure-left-holding = Se quedó con cartas
figure-picked-up = Cartas recogidas

## Seats' names, and the call words

colour-orange = Naranja
colour-purple = Violeta
colour-green = Verde
colour-blue = Azul
colour-red = Rojo
colour-teal = Turquesa
colour-pink = Rosa
colour-yellow = Amarillo
colour-brown = Marrón
colour-grey = Gris
seat-you = Tú
seat-quoted = «{ $name }»
seat-numbered = { $name } { $number }

call-cheat = ¡Mentira!
call-bs = ¡Desconfío!
call-i-doubt-it = ¡Lo dudo!

## The levels

level-easy = Fácil
level-easy-summary = No recuerda nada y acusa por capricho.
level-medium = Medio
level-medium-summary = Acusa por corazonadas y planea su final.
level-hard = Difícil
level-hard-summary = Recuerda lo que jugó y cuela cartas falsas.
level-expert = Experto
level-expert-summary = Sigue cada carta que ve y mide cada riesgo.
level-master = Maestro
level-master-summary = Aprendió solo, en millones de partidas.
level-own-summary = Tu propio bot.

## The regulars: storybook figures. Each name is an everyday word: translate it, or choose another
## that is short (ten letters or so), sounds like a name and suits the figure.

regular-thimble = Dedal
regular-thimble-summary = El paje más pequeño del castillo.
regular-clover = Margarita
regular-clover-summary = Una pastora que aprendió a jugar con sus gansos.
regular-dumpling = Buñuelo
regular-dumpling-summary = Un panadero que llena las cartas de harina.
regular-marigold = Caléndula
regular-marigold-summary = Una jardinera con semillas en cada bolsillo.
regular-turnip = Rábano
regular-turnip-summary = Un caballero que sigue buscando su caballo.
regular-tumble = Pirueta
regular-tumble-summary = Una bufona capaz de barajar cabeza abajo.
regular-barnacle = Marejada
regular-barnacle-summary = Una capitana que ha jugado en todos los puertos.
regular-velvet = Terciopelo
regular-velvet-summary = Un duque con un sombrero para cada día.
regular-nettle = Ortiga
regular-nettle-summary = Una bruja que prepara el mejor té del bosque.
regular-quill = Tintero
regular-quill-summary = Un mago que ha leído todos los libros de su torre.
regular-juniper = Azucena
regular-juniper-summary = Una reina que ganó su corona a las cartas.
regular-hawthorn = Roble
regular-hawthorn-summary = Un viejo rey que se sabe todos los trucos.

regulars-title = Personajes
regulars-of-level = Personajes: { $level }
regulars-plays-as = Juega en nivel { $level }, salvo por una manía.
regulars-tell-glance = { $player } mira de reojo.
regulars-tell-grin = { $player } sonríe.

## What the regulars say, in a small bubble: keep to about 26 letters. Each has a line for the deal
## (hello), for catching a bluff (catches), for being caught (caught), for calling a true claim
## (wrong), and for winning and losing. They speak to anyone, of any gender, children too. Where a
## pun does not carry over, write another kind line in that voice. None may hint at how they play.

remark-thimble-hello = ¿Puedo jugar yo también?
remark-thimble-catches = ¡Lo logré! ¡Lo logré!
remark-thimble-caught = ¡Uy! No se lo digas al rey.
remark-thimble-wrong = ¡Ay! Perdón, perdón.
remark-thimble-wins = ¿Yo? ¿De verdad gané?
remark-thimble-loses = ¿Jugamos otra?
remark-clover-hello = ¡Saludos de mis gansos!
remark-clover-catches = ¡Cua, cua! ¡Te atrapé!
remark-clover-caught = ¡Ay, mis plumas!
remark-clover-wrong = ¡Metí la pata!
remark-clover-wins = ¡Se lo diré a mis gansos!
remark-clover-loses = Me vuelvo al estanque.
remark-dumpling-hello = ¡Traigo pan calentito!
remark-dumpling-catches = ¡Con las manos en la masa!
remark-dumpling-caught = Se descubrió el pastel.
remark-dumpling-wrong = ¡Se me quemó el pan!
remark-dumpling-wins = ¡Pan comido!
remark-dumpling-loses = Te ganaste un pastelito.
remark-marigold-hello = Qué día tan bonito.
remark-marigold-catches = ¡Ahí hay mala hierba!
remark-marigold-caught = Vaya, lo desenterraste.
remark-marigold-wrong = Me equivoqué, tesoro.
remark-marigold-wins = ¡Todo está en flor!
remark-marigold-loses = Ya volverá la primavera.
remark-turnip-hello = ¿Alguien vio mi caballo?
remark-turnip-catches = ¡Alto ahí! ¡Te tengo!
remark-turnip-caught = ¡En plena armadura!
remark-turnip-wrong = Se me bajó la visera.
remark-turnip-wins = ¡Victoria! ¡Hurra!
remark-turnip-loses = ¡Noble combate!
remark-tumble-hello = ¡Que empiece la función!
remark-tumble-catches = ¡Tachán! ¡Te descubrí!
remark-tumble-caught = ¡Oíste mis cascabeles!
remark-tumble-wrong = ¡Me salió mal el truco!
remark-tumble-wins = ¡Y ahora, la reverencia!
remark-tumble-loses = ¡Bravo! ¡Otra, otra!
remark-barnacle-hello = ¡Todo el mundo a bordo!
remark-barnacle-catches = ¡Por la boca muere el pez!
remark-barnacle-caught = ¡Rayos! ¡Tocada y hundida!
remark-barnacle-wrong = ¡Perdí el rumbo!
remark-barnacle-wins = ¡Tierra a la vista!
remark-barnacle-loses = Buena travesía, grumete.
remark-velvet-hello = ¿Te gusta mi sombrero?
remark-velvet-catches = Vaya, vaya. Qué descaro.
remark-velvet-caught = Qué bochorno.
remark-velvet-wrong = Mil perdones.
remark-velvet-wins = ¡Y sin despeinarme!
remark-velvet-loses = Me quito el sombrero.
remark-nettle-hello = ¿Alguien quiere té?
remark-nettle-catches = ¡Lo leí en las hojas de té!
remark-nettle-caught = ¡Sapos y culebras!
remark-nettle-wrong = Vaya. No era ese hechizo.
remark-nettle-wins = ¡Por arte de magia!
remark-nettle-loses = Voy a poner la tetera.
remark-quill-hello = Espera, marco la página.
remark-quill-catches = ¡Tal como dice el libro!
remark-quill-caught = ¡Por mis barbas!
remark-quill-wrong = Mmm. Una errata.
remark-quill-wins = Y colorín colorado.
remark-quill-loses = Debo tomar nota de esto.
remark-juniper-hello = Toma asiento, por favor.
remark-juniper-catches = Buen intento, cielo.
remark-juniper-caught = Ni una palabra a la corte.
remark-juniper-wrong = Hasta una reina tropieza.
remark-juniper-wins = La corona sigue en su sitio.
remark-juniper-loses = ¡Una partida majestuosa!
remark-hawthorn-hello = Ah, qué buena compañía.
remark-hawthorn-catches = Ese truco es muy viejo.
remark-hawthorn-caught = ¡Jo, jo! Qué buen ojo.
remark-hawthorn-wrong = ¡Quién lo diría!
remark-hawthorn-wins = Nada mal para mi edad.
remark-hawthorn-loses = Hoy aprendí algo nuevo.

## Phrases for reasons, hints and the review

count-in-words = { WORD($count) }
WILDCARDS = { $count ->
    [one] un comodín
   *[other] { WORD } comodines
}
FALSECARDS = { $count ->
    [one] una carta falsa
   *[other] { WORD } cartas falsas
}
TURNSAWAY = { $count ->
    [1] en tu próximo turno
   *[other] dentro de { WORD } turnos
}
ITSTURN = { $count ->
    [1] en su próximo turno
   *[other] dentro de { WORD } turnos
}
TURNS = { $count ->
    [one] un turno
   *[other] { WORD } turnos
}
PILEOF = { $count ->
    [0] un montón vacío
   *[other] un montón de { WORDCARDS }
}
holding = { $jokers ->
    [0] { CLAIM($rank, $count) }
   *[other] { $count ->
        [0] { WILDCARDS($jokers) }
       *[other] { CLAIM($rank, $count) } y { WILDCARDS($jokers) }
    }
}
holding-others = { $other_jokers ->
    [0] { CLAIM($rank, $others) }
   *[other] { $others ->
        [0] { WILDCARDS($other_jokers) }
       *[other] { CLAIM($rank, $others) } y { WILDCARDS($other_jokers) }
    }
}

## Why a computer player made a move. The player is the unspoken subject of each, and "they" is the
## rival who made the claim. Records store these ids and their arguments, so neither may change.

reason-true = Juega { holding } sin mentir.
reason-true-safe = Juega { holding } sin mentir, y así no arriesga nada.
reason-pads = Esconde { FALSECARDS($false) } tras { holding }: cree que vale la pena el riesgo.
reason-keeps-one = Miente para guardar { EL($rank) } { RANK($rank) } con que puede terminar.
reason-holds-back = Miente al principio de la ronda y guarda sus { RANKS($rank) } para después.
reason-any-card = No tiene { RANKS($rank) }, así que juega cualquier carta.
reason-needs-least = No tiene { RANKS($rank) }, así que miente con lo que menos necesita.
reason-last-card = No tiene { RANKS($rank) }, y debe mentir con su última carta.
reason-spends-joker = No tiene { RANKS($rank) }, así que gasta un comodín y guarda otro para el final.
reason-pass = No tiene { RANKS($rank) }, así que pasa.
reason-pass-safe = No tiene { RANKS($rank) }, y prefiere pasar antes que arriesgarse a mentir.
reason-goes-out = Termina sin mentir, con { holding }.
reason-plan-true = Dice la verdad y guarda { holding } para terminar sin mentir { ITSTURN($turns) }.
reason-plan-bluff = Miente y guarda { holding } para terminar con la verdad { ITSTURN($turns) }.
reason-plan-pass = Pasa y guarda { holding } para terminar sin mentir { ITSTURN($turns) }.
reason-last-play = Acusa porque su rival jugó sus últimas cartas.
reason-always-last = Siempre acusa a quien juega sus últimas cartas.
reason-nothing-to-lose = Luego tendría que mentir con su última carta, así que no pierde nada por acusar.
reason-whim = Acusa por capricho.
reason-hunch = Acusa por una corazonada.
reason-caught-before = Ya le descubrió una mentira, y tiene una corazonada.
reason-unlikely = Ve muy improbable que su rival tuviera { CLAIM($rank, $count) }.
reason-likely-bluff = Cree que probablemente es mentira, y el montón es pequeño.
reason-round-overclaimed = En esta ronda se han anunciado más { RANKS($rank) } de { LOS($rank) } que puede haber.
reason-counted = Contó los anuncios de la ronda, y duda de que su rival tuviera { CLAIM($rank, $count) }.
reason-doubts = Duda tanto de que su rival tuviera { CLAIM($rank, $count) } que se arriesga a llevarse { WORDCARDS($pile) }.
reason-bets-false = No tiene { RANKS($rank) } para seguir, así que apuesta a que es mentira.
reason-bets-true = No tiene { RANKS($rank) } para seguir, así que apuesta a que es verdad.
reason-believe-whim = Le cree por capricho.
reason-no-thought = Lo deja pasar sin pensarlo mucho.
reason-too-little = No sospecha lo suficiente para arriesgarse a llevarse el montón.
reason-habit-lies = Podía jugar { RANKS($rank) } sin mentir, pero mete una carta falsa por costumbre.
reason-habit-calls = Acusa por costumbre.
reason-habit-trusts = Tiene dudas, pero lo deja pasar por costumbre.
reason-long-game = Lo deja pasar para que acabe una partida tan larga.
reason-lives-saves-some = Juega { holding } sin mentir, y guarda una carta verdadera para después.
reason-lives-saves-all = Miente ahora con { FALSECARDS($false) } para decir la verdad después.
reason-lives-must-bluff = No tiene { RANKS($rank) } ni comodines, así que miente con { FALSECARDS($false) }.
reason-lives-no-need = Solo tiene cartas verdaderas, así que no necesita arriesgarse a acusar.
reason-lives-unlikely = Por sus propias cartas, ve improbable que su rival tuviera { CLAIM($rank, $count) }.
reason-lives-too-little = No sospecha lo suficiente para arriesgar una vida.
reason-lives-call-safer = Ve menos riesgo de perder una vida si acusa que si sigue.
reason-lives-play-safer = Ve menos riesgo de perder una vida si sigue que si acusa.
reason-solved-calls = Acusa: aquí se acierta más o menos { TIMES($times) } de cada 10.
reason-solved-lets-go = Lo deja pasar. Al acusar aquí se acierta más o menos { TIMES($times) } de cada 10.
reason-habits-calls = Acusa. Por cómo juega su rival, se acierta más o menos { TIMES($times) } de cada 10.
reason-habits-lets-go = Lo deja pasar. Por cómo juega su rival, al acusar se acierta más o menos { TIMES($times) } de cada 10.
reason-forfeited = Esto lo jugó el nivel Medio, porque el bot quedó descalificado.

reason-proof-pack = Solo hay { holding } en el juego.
reason-proof-sets = { CAP(CLAIM($rank, $claimed)) } en una mano se habrían descartado, así que no puede ser verdad.
reason-proof-hand = Tiene { holding }, así que no puede haber { NUM($rank, $claimed) } más.
reason-proof-pile = Puso { holding } en el montón, así que no puede haber { NUM($rank, $claimed) } más.
reason-proof-hand-pile = Tiene { holding } y puso { $wild ->
    [yes] { holding-others }
   *[no] { NUM($rank, $others) }
} en el montón, así que no puede haber { NUM($rank, $claimed) } más.
reason-proof-tracked = Sabe que hay { holding } en otra parte, así que no puede haber { NUM($rank, $claimed) } más.

reason-true-on = Juega { CLAIM($rank, $count) } sin mentir, sobre { PILEOF($pile) }.
reason-pads-on = Esconde { FALSECARDS($false) } tras { CLAIM($rank, $count) }, sobre { PILEOF($pile) }.
reason-keeps-back-on = Se guarda sus { RANKS($rank) } y miente con { FALSECARDS($false) }, sobre { PILEOF($pile) }.
reason-bluffs-on = No tiene { RANKS($rank) }, así que miente con { FALSECARDS($false) }, sobre { PILEOF($pile) }.
reason-knows-calls = Sabe que su rival no podía tener { CLAIM($rank, $count) }, y acusa.
reason-knows-lets-go = Sabe que su rival no podía tener { CLAIM($rank, $count) }, pero lo deja pasar.
reason-unsure-calls = Su rival podía tener { CLAIM($rank, $count) }, pero se arriesga a acusar con { WORDCARDS($pile) } en el montón.
reason-unsure-lets-go = Su rival podía tener { CLAIM($rank, $count) }, y lo deja pasar con { WORDCARDS($pile) } en el montón.

odds-call = Acusar
odds-let-go = Dejarlo pasar
odds-true = Jugar { CLAIM($rank, $count) } sin mentir
odds-false = Jugar { FALSECARDS($false) }
odds-mixed = Jugar { CLAIM($rank, $count) } y { FALSECARDS($false) }

## Hints: a move, and then why. "They" is the rival who made the claim

hint-move-true = Juega { CLAIM($rank, $count) } sin mentir.
hint-move-play = Pon { $cards }, y anuncia { CLAIM($rank, $count) }.
hint-move-lead = { $wild ->
    [yes] Abre con un comodín y anuncia { RANKS($rank) }.
   *[no] Abre con { EL($card) } { CARD($card) }.
}
hint-move-pass = Pasa.
hint-move-call = Acusa.
hint-move-believe = Créele.
hint-move-let-go = Déjalo pasar.

hint-believe-known = Sabes que tenía { CLAIM($rank, $known) }, y si es verdad el montón sale del juego.
hint-believe-possible = Por lo que has visto, podía tener { CLAIM($rank, $count) }, y si es verdad el montón sale del juego.
hint-let-go-known = Sabes que tenía { CLAIM($rank, $known) }. Si acusas y fallas, te llevas { WORDCARDS($pile) }.
hint-let-go-possible = Por lo que has visto, podía tener { CLAIM($rank, $count) }. Si acusas y fallas, te llevas { WORDCARDS($pile) }.
hint-last-wins = Es su última jugada: si nadie acusa, gana, sea verdad o no.
hint-last-out = Es su última jugada: si nadie acusa, termina, sea verdad o no.
hint-needs-every = Solo es verdad si tenía { LOS($rank) ->
    [las] todas las
   *[other] todos los
} { $wild ->
    [yes] { RANKS($rank) } y los comodines
   *[no] { RANKS($rank) }
} que te faltan por localizar.
hint-round-over-claimed = El resto anunció { CLAIM($rank, $count) } en esta ronda y { $most ->
    [0] no podía tener { NONE($rank) }
   *[other] podía tener { NUM($rank, $most) } como mucho
}, así que alguien mintió.
hint-nearly-out = Ya solo tiene { WORDCARDS($count) }: hay que ponerle freno.
hint-you-hold = Tú tienes { CLAIM($rank, $count) }, así que quedan menos para tu rival.
hint-you-need = Necesitas { RANKS($rank) } { TURNSAWAY($turns) } y no tienes, así que te conviene aunque sea verdad.
hint-gamble = No hay pruebas: es una apuesta.
hint-call-cost = Si fallas, te llevas { hint-stake }.
hint-call-cost-useful = Si fallas, te llevas { hint-stake }, y eso tiene su lado bueno: con grupos completos juegas sin mentir y descubres mentiras.
hint-stake = { $small ->
    [yes] solo { WORDCARDS($stake) }
   *[no] { WORDCARDS($stake) }
}

hint-proof-pack = Solo hay { holding } en el juego, así que no puede tener { NUM($rank, $claimed) }.
hint-proof-sets = { reason-proof-sets }
hint-proof-hand = Tienes { holding }, así que no puede haber { NUM($rank, $claimed) } más.
hint-proof-pile = Pusiste { holding } en el montón, así que no puede haber { NUM($rank, $claimed) } más.
hint-proof-tracked = Sabes que hay { holding } en otra parte, así que no puede haber { NUM($rank, $claimed) } más.
hint-proof-hand-pile = Tienes { holding } y pusiste { $wild ->
    [yes] { holding-others }
   *[no] { NUM($rank, $others) }
} en el montón, así que no puede haber { NUM($rank, $claimed) } más.
hint-proof-hand-tracked = Tienes { holding } y sabes que hay { $wild ->
    [yes] { holding-others }
   *[no] { NUM($rank, $others) }
} en otra parte, así que no puede haber { NUM($rank, $claimed) } más.

hint-lives-odds = Al acusar aquí { $times ->
    [0] casi nunca se acierta.
    [10] casi siempre se acierta.
    [one] se acierta { $times } vez de cada 10.
   *[other] se acierta { $times } veces de cada 10.
}
hint-lives-count = El resto anunció { CLAIM($rank, $claimed) }, y hay { $most ->
    [one] una carta verdadera que no te tocó
   *[other] { WORD($most) } cartas verdaderas que no te tocaron
}.
hint-lives-bluff-next = { $despite ->
    [yes] Pero luego tendrías que mentir, y eso no es más seguro.
   *[no] Si lo dejas pasar, luego tendrás que mentir.
}
hint-lives-truth-next = { $despite ->
    [yes] Pero seguir es aún más seguro, porque tienes una carta verdadera.
   *[no] Tienes una carta verdadera para jugar después.
}
hint-lives-last-bluff = { $called ->
    [yes] Aquí te acusarán por ser tu última jugada, pero no tienes nada mejor.
   *[no] Si nadie te acusa, estás a salvo en este reparto.
}
hint-lives-safe = Así vacías tu mano con la verdad, y estás a salvo en este reparto.
hint-lives-true = Quien te acuse pierde una vida.
hint-lives-keep = Arriesgas una vida ahora y guardas { $count ->
    [one] una carta verdadera
   *[other] { WORD($count) } cartas verdaderas
} para después, cuando hay más desconfianza.
hint-lives-shed = Arriesgas una vida, pero te faltará menos para estar a salvo.
hint-lives-forced = No tienes { RANKS($rank) } ni comodines, así que hay que mentir.

hint-pass-for-later = Tus cartas te servirán más en otro turno.
hint-pass-not-bluff = Tendrías que mentir, con { WORDCARDS($stake) } en juego.
hint-false-finish = No tienes las cartas que tocan: ojalá nadie te acuse.
hint-true-finish = Así te quedas sin cartas, y da igual que te acusen.
hint-true = Quien te acuse se lleva el montón.
hint-lead = Al abrir no te pueden acusar, { $count ->
    [0] así que sueltas esta carta sin riesgo.
   *[other] y aún tienes { CLAIM($rank, $count) } para seguir.
}
hint-keep-finish = Guarda { holding } para terminar sin mentir { TURNSAWAY($turns) }.
hint-keep-joker = Guarda un comodín para tu última jugada: la hace verdadera en cualquier turno.

hint-bluff-cover-not-due = Las cartas verdaderas ayudan a colar otras, y no te tocan { hint-spare } hasta dentro de { TURNS($turns) }.
hint-bluff-cover-stray = Las cartas verdaderas ayudan a colar otras, y una carta suelta es la más difícil de jugar sin mentir.
hint-bluff-cover-cost = Las cartas verdaderas ayudan a colar otras, y si te descubren te llevas { hint-stake }.
hint-bluff-wait-not-due = Tus { RANKS($rank) } pueden esperar, y no te tocan { hint-spare } hasta dentro de { TURNS($turns) }.
hint-bluff-wait-stray = Tus { RANKS($rank) } pueden esperar, y una carta suelta es la más difícil de jugar sin mentir.
hint-bluff-wait-cost = Tus { RANKS($rank) } pueden esperar, y si te descubren te llevas { hint-stake }.
hint-bluff-none-not-due = No tienes { RANKS($rank) }, y no te tocan { hint-spare } hasta dentro de { TURNS($turns) }.
hint-bluff-none-stray = No tienes { RANKS($rank) }, y una carta suelta es la más difícil de jugar sin mentir.
hint-bluff-none-cost = No tienes { RANKS($rank) }, y si te descubren te llevas { hint-stake }.
hint-spare = { $several ->
    [yes] esos valores
   *[no] { RANKS($spare) }
}

## The review: the result, and each step of the game

result-at-deal = { WHO($player) ->
    [you] Ganaste
   *[other] { $player } ganó
} nada más repartir.
result-in-turns = { WHO($player) ->
    [you] Ganaste
   *[other] { $player } ganó
} en { TURNS($turns) }.
result-ahead-of = { WHO($player) ->
    [you] Ganaste
   *[other] Ganó { $player }
}. Por detrás: { $others }.

step-says-pass = Paso
step-says-believe = Te creo

step-dealt = Se repartieron las cartas.
step-dealt-to-start = Se repartieron las cartas. { WHO($player) ->
    [you] Empiezas tú
   *[other] Empieza { $player }
}.
step-passed = { WHO($player) ->
    [you] Pasaste
   *[other] { $player } pasó
}.
step-all-passed = El resto también, y { LEFTGAME($pile) }.
LEFTGAME = { WORDCARDS } { $count ->
    [one] salió
   *[other] salieron
} del juego
step-passed-for-round = { WHO($player) ->
    [you] Pasaste y quedaste
   *[other] { $player } pasó y quedó
} fuera de la ronda.
step-rest-had-passed = El resto ya había pasado, así que { LEFTGAME($pile) }.
step-lead = { WHO($player) ->
    [you] Abriste
   *[other] { $player } abrió
} con { $wild ->
    [yes] un comodín boca arriba, para { RANKS($rank) }.
   *[no] { EL($card) } { CARD($card) } boca arriba.
}
step-true = { WHO($player) ->
    [you] Anunciaste
   *[other] { $player } anunció
} { $last ->
    [yes] { CLAIM($rank, $count) } como última jugada
   *[no] { CLAIM($rank, $count) }
}, y era verdad.
step-true-with-jokers = { WHO($player) ->
    [you] Anunciaste
   *[other] { $player } anunció
} { $last ->
    [yes] { CLAIM($rank, $count) } como última jugada
   *[no] { CLAIM($rank, $count) }
} y { WHO($player) ->
    [you] pusiste
   *[other] puso
} { $cards }, así que era verdad.
step-bluff = { WHO($player) ->
    [you] Anunciaste
   *[other] { $player } anunció
} { $last ->
    [yes] { CLAIM($rank, $count) } como última jugada
   *[no] { CLAIM($rank, $count) }
}, pero { WHO($player) ->
    [you] pusiste
   *[other] puso
} { $cards }.
step-nobody-called = Nadie acusó.
step-right-call = { WHO($player) ->
    [you] Acusaste y descubriste
   *[other] { $player } acusó y descubrió
} la mentira, así que { WHO($taker) ->
    [you] te llevaste
   *[other] { $taker } se llevó
} { WORDCARDS($pile) }.
step-wrong-call = { WHO($player) ->
    [you] Acusaste, pero era verdad, y te llevaste
   *[other] { $player } acusó, pero era verdad, y se llevó
} { WORDCARDS($pile) }.
step-right-belief = { WHO($player) ->
    [you] Le creíste y acertaste
   *[other] { $player } le creyó y acertó
}, así que { LEFTGAME($pile) }.
step-wrong-belief = { WHO($player) ->
    [you] Te creíste la mentira y te llevaste
   *[other] { $player } se creyó la mentira y se llevó
} { WORDCARDS($pile) }.
step-too-late = Acusación fuera de tiempo: { $callers }.
step-discarded = { WHO($player) ->
    [you] Descartaste tus
   *[other] { $player } descartó sus
} { $ranks }.
step-deal-of-rank = Reparto { $number }: van { RANKS($rank) }. { WHO($player) ->
    [you] Empiezas tú
   *[other] Empieza { $player }
}.
step-safe = Así { WHO($player) ->
    [you] quedaste
   *[other] { $player } quedó
} a salvo en este reparto.
step-call-asked = { WHO($player) ->
    [you] { $bluff ->
        [yes] Acusaste y descubriste la mentira.
       *[no] Acusaste, pero era verdad.
    }
   *[other] { $bluff ->
        [yes] { $player } acusó y descubrió la mentira.
       *[no] { $player } acusó, pero era verdad.
    }
}
step-call-unasked = { WHO($player) ->
    [you] Solo tú tenías cartas, y tuviste
   *[other] Solo { $player } tenía cartas, y tuvo
} que acusar: era { $bluff ->
    [yes] mentira
   *[no] verdad
}.
step-life-lost = { WHO($player) ->
    [you] { $left ->
        [0] Te quedaste sin vidas.
       *[other] Perdiste una vida y te quedaste con { WORD($left, g: "f") }.
    }
   *[other] { $left ->
        [0] { $player } se quedó sin vidas.
       *[other] { $player } perdió una vida y se quedó con { WORD($left, g: "f") }.
    }
}
step-won = { WHO($player) ->
    [you] Ganaste.
   *[other] Ganó { $player }.
}
step-went-out = { WHO($player) ->
    [you] Terminaste
   *[other] { $player } terminó
} en { PLACE($place) }.

## The review: high points, each with a title

moment-boldest-title = La mentira más audaz
moment-boldest = { WHO($player) ->
    [you] Hiciste
   *[other] { $player } hizo
} pasar { $cards } por { CLAIM($rank, $count) }, con { WORDCARDS($pile) } en juego.
moment-boldest-last = { WHO($player) ->
    [you] Hiciste
   *[other] { $player } hizo
} pasar { $cards } por { CLAIM($rank, $count) }, y así { WHO($player) ->
    [you] terminaste
   *[other] terminó
}.
moment-costliest-title = La acusación más cara
moment-costliest = { WHO($player) ->
    [you] Dudaste
   *[other] { $player } dudó
} del anuncio de { CLAIM($rank, $count) }, pero era verdad y { WHO($player) ->
    [you] te llevaste
   *[other] se llevó
} { WORDCARDS($pile) }.
moment-catch-title = La mejor acusación
moment-catch = { WHO($player) ->
    [you] Viste
   *[other] { $player } vio
} que el anuncio de { CLAIM($rank, $count) } era mentira, y { WHO($taker) ->
    [you] te llevaste
   *[other] { $taker } se llevó
} { WORDCARDS($pile) }.
moment-run-title = { CAP(WORD($count)) } mentiras seguidas
moment-run = { WHO($player) ->
    [you] Llevabas
   *[other] { $player } llevaba
} mintiendo sin castigo en cada jugada desde el turno { $turn }.
moment-so-near-title = Por muy poco
moment-so-near = { WHO($player) ->
    [you] Intentaste terminar con una mentira y te llevaste
   *[other] { $player } intentó terminar con una mentira y se llevó
} { WORDCARDS($pile) }.
moment-boldest-life = { WHO($player) ->
    [you] Hiciste
   *[other] { $player } hizo
} pasar { $cards } por { CLAIM($rank, $count) }, con una vida en juego.
moment-boldest-safe = { WHO($player) ->
    [you] Hiciste
   *[other] { $player } hizo
} pasar { $cards } por { CLAIM($rank, $count) }, y así { WHO($player) ->
    [you] quedaste
   *[other] quedó
} a salvo.
moment-life-caught = { WHO($caller) ->
    [you] Descubriste a { $player }
   *[other] { WHO($player) ->
        [you] { $caller } te descubrió
       *[other] { $caller } descubrió a { $player }
    }
} jugando { $cards } como { CLAIM($rank, $count) }.
moment-life-doubted = { WHO($caller) ->
    [you] Acusaste a { $player }
   *[other] { WHO($player) ->
        [you] { $caller } te acusó
       *[other] { $caller } acusó a { $player }
    }
} por { CLAIM($rank, $count) }, pero era verdad.
moment-life-last-cards = { WHO($player) ->
    [you] Acabaste
   *[other] { $player } acabó
} con { $cards }, y { WHO($caller) ->
    [you] tuviste
   *[other] { $caller } tuvo
} que acusar.
moment-life-left-holding = { WHO($player) ->
    [you] Terminaste
   *[other] { $player } terminó
} sin mentir, y { WHO($caller) ->
    [you] te quedaste
   *[other] { $caller } se quedó
} con cartas.
moment-life-title = Reparto { $deal }: { $left ->
    [0] el fin para { WHO($player) ->
        [you] ti
       *[other] { $player }
    }
   *[other] { WHO($player) ->
        [you] perdiste
       *[other] { $player } perdió
    } una vida
}
moment-last-life = { WHO($player) ->
    [you] Aguantaste
   *[other] { $player } aguantó
} los últimos { WORD($deals) } repartos con una sola vida, y { WHO($player) ->
    [you] ganaste
   *[other] ganó
}.
moment-comeback-title = La remontada
moment-comeback = { WHO($player) ->
    [you] Caíste
   *[other] { $player } cayó
} al último puesto con { WORDCARDS($count) }, y aun así { WHO($player) ->
    [you] ganaste
   *[other] ganó
}.

## The review: what a computer player ("it") did and knew

decision-true = { WHO($player) ->
    [you] Jugaste
   *[other] { $player } jugó
} { CLAIM($rank, $count) } sin mentir
decision-play = { WHO($player) ->
    [you] Pusiste { $cards } y anunciaste
   *[other] { $player } puso { $cards } y anunció
} { CLAIM($rank, $count) }
decision-lead = { WHO($player) ->
    [you] Abriste
   *[other] { $player } abrió
} con { $wild ->
    [yes] un comodín, para { RANKS($rank) }
   *[no] { EL($card) } { CARD($card) }
}
decision-pass = { WHO($player) ->
    [you] Pasaste
   *[other] { $player } pasó
}
decision-call = { WHO($player) ->
    [you] Acusaste
   *[other] { $player } acusó
}
decision-believe = { WHO($player) ->
    [you] Le creíste
   *[other] { $player } le creyó
}
decision-let-go = { WHO($player) ->
    [you] Lo dejaste pasar
   *[other] { $player } lo dejó pasar
}

knew-pile = { $count ->
    [0] El montón está vacío.
   *[other] El montón tiene { WORDCARDS($count) }.
}
knew-all-held = De { LOS($rank) } { CLAIM($rank, $copies) }, tiene { LOS($rank) } { WORD($held) }.
knew-nothing = De { LOS($rank) } { CLAIM($rank, $copies) }, no tiene { NONE($rank) } ni sabe dónde están.
knew-some-held = De { LOS($rank) } { CLAIM($rank, $copies) }, tiene { NUM($rank, $held) } y le { $rest ->
    [one] falta
   *[other] faltan
} { NUM($rank, $rest) } por localizar.
knew-all-followed = De { LOS($rank) } { CLAIM($rank, $copies) }, { $held ->
    [0] no tiene { NONE($rank) }
   *[other] tiene { $held }
} y sabe que hay { $followed }.
knew-some-followed = De { LOS($rank) } { CLAIM($rank, $copies) }, { $held ->
    [0] no tiene { NONE($rank) }
   *[other] tiene { $held }
} y sabe que hay { $followed }. Le { $rest ->
    [one] falta
   *[other] faltan
} { $rest } por localizar.
knew-to-seat = { $count } en { WHO($player) ->
    [you] tu mano
   *[other] la mano de { $player }
}
knew-into-pile = { $count } en el montón
knew-out-of-game = { $count } fuera del juego
NONE = { $rank ->
    [jack] ninguna
    [queen] ninguna
    [sota] ninguna
    [spades] ninguna
    [cups] ninguna
    [swords] ninguna
   *[other] ninguno
}
knew-deal = De las { WORD($total) } cartas que valen ({ RANKS($rank) } y comodines), { $dealt ->
    [0] no recibió ninguna
   *[other] recibió { WORD($dealt, g: "f") }
} y { $held ->
    [0] no tiene ninguna
   *[other] tiene { WORD($held, g: "f") }
}. El resto { $claimed ->
    [0] no ha anunciado ninguna
   *[other] ha anunciado { WORD($claimed, g: "f") }
}.
knew-jokers = Tiene { WILDCARDS($count) }.
knew-at-most = Así que { WHO($player) ->
    [you] tú
   *[other] { $player }
} { $count ->
    [0] { WHO($player) ->
        [you] no podías
       *[other] no podía
    } tener ninguna carta verdadera.
   *[other] { WHO($player) ->
        [you] tenías
       *[other] tenía
    } como mucho { $count ->
        [one] una carta verdadera
       *[other] { WORD($count) } cartas verdaderas
    }.
}
knew-at-most-jokers-apart = Así que, sin contar comodines, { WHO($player) ->
    [you] tú
   *[other] { $player }
} { $count ->
    [0] { WHO($player) ->
        [you] no podías
       *[other] no podía
    } tener ninguna carta verdadera.
   *[other] { WHO($player) ->
        [you] tenías
       *[other] tenía
    } como mucho { $count ->
        [one] una carta verdadera
       *[other] { WORD($count) } cartas verdaderas
    }.
}

## The review: what Master ("it") noticed of a person. $effect is 1 where that made it bluff or call
## more, -1 where less, and otherwise 0

noticed-calls = { WHO($player) ->
    [you] Acusaste a Maestro
   *[other] { $player } acusó a Maestro
} en { $calls } de { $chances } ocasiones{ $effect ->
    [1] , así que él mintió más.
    [-1] , así que él mintió menos.
   *[0] .
}
noticed-one-call = { WHO($player) ->
    [you] Tuviste una ocasión de acusar a Maestro y lo hiciste
   *[other] { $player } tuvo una ocasión de acusar a Maestro y lo hizo
}{ $effect ->
    [-1] , así que él mintió menos.
   *[0] .
}
noticed-no-call = { WHO($player) ->
    [you] Tuviste una ocasión de acusar a Maestro y no lo hiciste
   *[other] { $player } tuvo una ocasión de acusar a Maestro y no lo hizo
}{ $effect ->
    [1] , así que él mintió más.
   *[0] .
}
noticed-lies = Al destapar { WHO($player) ->
    [you] tus cartas, mentías
   *[other] las cartas de { $player }, mentía
} { TIMES($lies) } de { $shown }{ $effect ->
    [1] , así que Maestro dudó más de esas jugadas.
    [-1] , así que Maestro dudó menos de esas jugadas.
   *[0] .
}
noticed-no-lies = Al destapar { WHO($player) ->
    [you] tus cartas, decías
   *[other] las cartas de { $player }, decía
} la verdad { TIMES($shown) } de { $shown }{ $effect ->
    [-1] , así que Maestro dudó menos de esas jugadas.
   *[0] .
}
TIMES = { $count ->
    [one] una vez
   *[other] { $count } veces
}

## The review: each regular's habit, the evidence, and how to use it. Names are as in regular-…

habit-heading = Manías
habit-hidden = { $player } tiene una manía. ¿Sabes cuál? Después de tres partidas, la verás aquí.
habit-ask = Dímela ya
habit-seen-plays = En { $games ->
    [1] esta partida
   *[other] { $games } partidas
}, una jugada así fue mentira { TIMES($times) } de { $chances }.
habit-seen-calls = En { $games ->
    [1] esta partida
   *[other] { $games } partidas
}, acusó ante un anuncio así { TIMES($times) } de { $chances }.
habit-otherwise = En los demás casos, { TIMES($times) } de { $chances }.
habit-not-seen = Aún no ha habido ocasión de verla.
habit-thimble = Dedal mira de reojo cuando miente.
habit-thimble-advice = Mírale los ojos y acúsalo cuando aparte la vista. En una sala en línea no se le nota nada.
habit-clover = Margarita sonríe cuando dice la verdad, así que si no sonríe, miente.
habit-clover-advice = Acúsala cuando se quede seria. En una sala en línea no se le nota nada.
habit-dumpling = Cuando Buñuelo anuncia una sola carta, miente.
habit-dumpling-advice = Acúsalo cuando anuncie una carta, salvo que esté por terminar.
habit-marigold = Caléndula no se atreve a acusar si se juega sobre un montón de seis cartas o más.
habit-marigold-advice = Espera a un montón grande y miente con varias cartas. En una última jugada sí acusa.
habit-turnip = Rábano acusa siempre que se anuncian dos cartas.
habit-turnip-advice = Nunca mientas con dos cartas. Juega dos verdaderas y deja que te acuse.
habit-tumble = Pirueta miente siempre que empieza un montón.
habit-tumble-advice = Acúsala cuando juegue sobre un montón vacío, salvo que esté por terminar.
habit-barnacle = Si descubres a Marejada mintiendo, te acusa en cada jugada hasta descubrirte a ti.
habit-barnacle-advice = Cuando la descubras, di la verdad todo el tiempo que puedas.
habit-velvet = Terciopelo miente siempre que juega sobre un montón de seis cartas o más.
habit-velvet-advice = Deja que crezca el montón y acúsalo, salvo que esté por terminar.
habit-nettle = Cuando descubren a Ortiga, vuelve a mentir en su siguiente jugada.
habit-nettle-advice = Cuando la descubran, acúsala otra vez, salvo que esté por terminar.
habit-quill = Tintero nunca acusa si se anuncian tres cartas.
habit-quill-advice = Completa tus jugadas hasta tres con cartas falsas. En una última jugada sí acusa.
habit-juniper = Azucena nunca acusa en la primera jugada de un montón.
habit-juniper-advice = Empieza el montón con varias cartas falsas y guarda las verdaderas. En una última jugada sí acusa.
habit-hawthorn = Roble nunca acusa a quien tiene más cartas que él.
habit-hawthorn-advice = Mientras vayas por detrás de él, miente con varias cartas a la vez.

## The coach's notes: a title, what "you" did, why that was good or bad, and a better move

note-title-winning-play-let-go = Acusa siempre en la última jugada
note-title-last-play-let-go = Duda de la última jugada
note-title-proof-in-hand-missed = Tenías la prueba en la mano
note-title-proof-in-memory-missed = Recuerda adónde fueron las cartas
note-title-rash-call = Una acusación con poca base
note-title-false-finish = Un final que no se sostenía
note-title-finish-missed = Podrías haber terminado
note-title-finish-spent = Guarda una verdad para el final
note-title-joker-spent = Un comodín gastado antes de tiempo
note-title-disprovable-bluff = Una mentira demasiado evidente
note-title-needless-bluff = La verdad salía gratis
note-title-big-bluff = Si hay que mentir, que sea poco
note-title-wrong-card-spared = Miente con lo que menos necesites
note-title-needless-pass = No hacía falta pasar
note-title-true-cards-kept = Suelta todas las verdaderas
note-title-true-cards-wasted = No gastes verdaderas en una mentira
note-title-true-cards-spent = Guarda una carta verdadera
note-title-likely-bluff-let-go = Convenía acusar
note-title-good-call = Una acusación bien calculada
note-title-proof-in-hand-used = Buen ojo
note-title-proof-in-memory-used = Buena memoria
note-title-finish-saved = Un final bien planeado

note-did-true = Jugaste { CLAIM($rank, $count) } sin mentir.
note-did-play = Pusiste { $cards }, y anunciaste { CLAIM($rank, $count) }.
note-did-lead = { $wild ->
    [yes] Abriste con un comodín y anunciaste { RANKS($rank) }.
   *[no] Abriste con { EL($card) } { CARD($card) }.
}
note-did-pass = Pasaste.
note-did-call = { $player } anunció { CLAIM($rank, $count) }, y acusaste.
note-did-believe = { $player } anunció { CLAIM($rank, $count) }, y le creíste.
note-did-let-go = { $player } anunció { CLAIM($rank, $count) }, y lo dejaste pasar.
note-did-time-out = { $player } anunció { CLAIM($rank, $count) }, y dejaste que se agotara el tiempo.

note-better-true = jugar { CLAIM($rank, $count) } sin mentir.
note-better-play = poner { $cards }, y anunciar { CLAIM($rank, $count) }.
note-better-lead = { $wild ->
    [yes] abrir con un comodín y anunciar { RANKS($rank) }.
   *[no] abrir con { EL($card) } { CARD($card) }.
}
note-better-pass = pasar.
note-better-call = acusar.
note-better-believe = creerle.
note-better-let-go = dejarlo pasar.

note-winning-play = Si nadie acusaba se acababa la partida, así que no perdías nada por acusar.
note-last-play = Solo una acusación podía impedir que terminara, y una última jugada suele ser mentira.
note-call-would-hand = Si hubieras acusado, se habría llevado { WORDCARDS($pile) }.
note-rash-known = Sabías que tenía { CLAIM($rank, $known) }, así que te jugaste { WORDCARDS($pile) } por una corazonada.
note-rash-possible = Por lo que habías visto, podía tener { CLAIM($rank, $count) }, así que te jugaste { WORDCARDS($pile) } por una corazonada.
note-false-finish = De una última jugada casi siempre se duda, así que no conviene mentir en ella.
note-finish-missed = Solo tenías { holding }: una última jugada verdadera.
note-finish-spent = Con { $count ->
    [one] { UN($rank) ->
        [una] esa
       *[other] ese
    } { RANK($rank) }
   *[other] { UN($rank) ->
        [una] esas
       *[other] esos
    } { RANKS($rank) }
} podías terminar sin mentir: te tocaban { RANKS($rank) } { TURNSAWAY($turns) }.
note-joker-spent = Te quedaste sin comodines, y un comodín hace verdadera la última jugada en cualquier turno.
note-more-than-exist = Solo había { holding } en el juego, y toda la mesa lo sabía.
note-full-set = Toda la mesa sabía que { CLAIM($rank, $count) } se habrían descartado.
note-rival-held = Sabías que alguien tenía { CLAIM($rank, $count) }, y podía ver que anunciar { NUM($rank, $claimed) } más era mentira.
note-needless-bluff = Tenías { CLAIM($rank, $count) }, así que la verdad era segura. Con la mentira te jugaste { WORDCARDS($stake) }.
note-big-bluff = No tenías { RANKS($rank) }, y cualquier rival con { CLAIM($rank, $count) } sabía que era mentira.
note-wrong-card = Soltaste tu { UN($rank) ->
    [una] última
   *[other] último
} { RANK($rank) } aunque te tocaban { RANKS($rank) } { TURNSAWAY($turns) }, y { LOS($spare) } { RANKS($spare) } podían esperar { TURNS($wait) }.
note-could-shed = En este turno podrías haber soltado { holding }.
note-lives-false-finish = Solo otra persona tenía cartas, así que era seguro que te acusaría en tu última jugada.
note-lives-spent = Te quedaste con { FALSECARDS($count) } y ninguna verdadera, justo para cuando hay más desconfianza.
note-lives-wasted = Basta una carta falsa para que sea mentira, así que desperdiciaste { $count ->
    [one] la verdadera que iba
   *[other] las { WORD($count) } verdaderas que iban
} con ella.
note-finish-saved = Te quedaste con { holding } y nada más: justo lo que tocaba en tu próximo turno.

note-proof-pack = Solo había { holding } en el juego, así que no podía tener { NUM($rank, $claimed) }.
note-proof-sets = { CAP(CLAIM($rank, $claimed)) } en una mano se habrían descartado, así que no podía ser verdad.
note-proof-hand = Tenías { holding }, así que no podía haber { NUM($rank, $claimed) } más.
note-proof-pile = Habías puesto { holding } en el montón, así que no podía haber { NUM($rank, $claimed) } más.
note-proof-tracked = Sabías que había { holding } en otra parte, así que no podía haber { NUM($rank, $claimed) } más.
note-proof-hand-pile = Tenías { holding } y habías puesto { $wild ->
    [yes] { holding-others }
   *[no] { NUM($rank, $others) }
} en el montón, así que no podía haber { NUM($rank, $claimed) } más.
note-proof-hand-tracked = Tenías { holding } y sabías que había { $wild ->
    [yes] { holding-others }
   *[no] { NUM($rank, $others) }
} en otra parte, así que no podía haber { NUM($rank, $claimed) } más.
