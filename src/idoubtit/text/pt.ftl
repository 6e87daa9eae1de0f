### Brazilian Portuguese. Model-written, and not checked by native speakers.
### `en.ftl` explains each message.
###
### The game: Duvido. The call: Duvido!, duvidar. Pile: monte. Claim: declarar, declaração.
### Bluff: blefe. To deal: dar as cartas. A deal of Lives, or a round: rodada. Life: vida.
### Hint: dica. Review: análise. Rank: valor. A play: jogada. A turn: vez, or lance when numbered.
### To lead: abrir. Seat: lugar. Host: líder. The reader is "você", which takes a name's verb.

language = pt-BR
language-name = Português (Brasil)
direction = ltr

## Phrases

you = você
sentences = { JOIN($parts, " ") }

RANK = { $rank ->
    [ace] ás
    [two] 2
    [three] 3
    [four] 4
    [five] 5
    [six] 6
    [seven] 7
    [eight] 8
    [nine] 9
    [ten] 10
    [jack] valete
    [queen] dama
    [king] rei
    [sota] sota
    [caballo] cavalo
    [rey] rei
    [clubs] paus
    [diamonds] ouros
    [hearts] copas
    [spades] espadas
    [coins] ouros
    [cups] copas
    [swords] espadas
    [batons] paus
   *[joker] curinga
}
RANKS = { $rank ->
    [ace] ases
    [jack] valetes
    [queen] damas
    [king] reis
    [sota] sotas
    [caballo] cavalos
    [rey] reis
    [joker] curingas
   *[other] { RANK }
}
SPELLED = { $rank ->
    [two] dois
    [three] três
    [four] quatros
    [five] cincos
    [six] seis
    [seven] setes
    [eight] oitos
    [nine] noves
    [ten] dez
   *[other] { RANKS }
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
    [clubs] { RANK } de paus
    [diamonds] { RANK } de ouros
    [hearts] { RANK } de copas
    [spades] { RANK } de espadas
    [coins] { RANK } de ouros
    [cups] { RANK } de copas
    [swords] { RANK } de espadas
    [batons] { RANK } de paus
   *[joker] curinga
}
# The gender of a rank, or "digit" (masculine) for one written as a number. A suit is counted as (cards) of it: "duas de copas"
KIND = { $rank ->
    [queen] f
    [sota] f
    [clubs] suit
    [diamonds] suit
    [hearts] suit
    [spades] suit
    [coins] suit
    [cups] suit
    [swords] suit
    [batons] suit
    [ace] m
    [jack] m
    [king] m
    [caballo] m
    [rey] m
    [joker] m
   *[other] digit
}
# Feminine, as cards, lives and turns are
WORD = { $count ->
    [0] zero
    [1] uma
    [2] duas
    [3] três
    [4] quatro
    [5] cinco
    [6] seis
    [7] sete
    [8] oito
    [9] nove
    [10] dez
   *[other] { $count }
}
MASC = { $count ->
    [1] um
    [2] dois
   *[other] { WORD }
}
# A count that agrees with the rank
NUM = { $rank ->
    [queen] { WORD }
    [sota] { WORD }
    [clubs] { WORD }
    [diamonds] { WORD }
    [hearts] { WORD }
    [spades] { WORD }
    [coins] { WORD }
    [cups] { WORD }
    [swords] { WORD }
    [batons] { WORD }
   *[other] { MASC }
}
# What follows a count
COUNTED = { $rank ->
    [clubs] { OFSUIT }
    [diamonds] { OFSUIT }
    [hearts] { OFSUIT }
    [spades] { OFSUIT }
    [coins] { OFSUIT }
    [cups] { OFSUIT }
    [swords] { OFSUIT }
    [batons] { OFSUIT }
   *[other] { $count ->
        [1] { RANK }
        [2] { RANKS }
        [3] { RANKS }
        [4] { RANKS }
        [5] { RANKS }
        [6] { RANKS }
        [7] { RANKS }
        [8] { RANKS }
        [9] { RANKS }
        [10] { RANKS }
       *[other] { SPELLED }
    }
}
# "Três de copas" would be one card
OFSUIT = { $count ->
    [1] de { RANK }
    [2] de { RANK }
   *[other] cartas de { RANK }
}
CLAIM = { NUM } { COUNTED }
# "o 7 de copas", "a dama de paus"
THECARD = { $rank ->
    [queen] a
    [sota] a
   *[other] o
} { CARD }
CARDS = { $count ->
    [0] 0 cartas
    [one] { $count } carta
   *[other] { $count } cartas
}
WORDCARDS = { $count ->
    [0] zero cartas
    [one] uma carta
   *[other] { WORD } cartas
}
ORDINAL = { $count }º

rank = { RANK($rank) }
ranks = { RANKS($rank) }
ranks-spelled = { SPELLED($rank) }
rank-sign = { SIGN($rank) }
claim-label = { CAP(SPELLED($rank)) }
card = { CARD($card) }
claim = { CLAIM($rank, $count) }
cards = { CARDS($count) }
place = { ORDINAL($place) }
cards-of-rank = { CLAIM($rank, $count) }

## The game as it happens: the line under the pile, the history, and what a screen reader says.

full-stop = { $sentence }.

line-claim = { CAP($player) } declara { CLAIM($rank, $count) }
line-last-claim = { CAP($player) } declara { CLAIM($rank, $count) }: { $count ->
    [one] última carta!
   *[other] últimas cartas!
}
line-pass = { CAP($player) } passa
line-sneak = { CAP($player) } esconde { CARDS($count) } a mais na jogada
line-call = { CAP($player) } duvida de { $claimant }: { CLAIM($rank, $count) }
line-believe = { CAP($player) } acredita em { $claimant }: { CLAIM($rank, $count) }
line-bluff = Blefe: { JOIN($cards, ", ") }
line-true = Verdade: { JOIN($cards, ", ") }
line-extra-cards = { CARDS($count) } além do declarado
line-take = { CAP($player) } pega { CARDS($count) }
line-lose-life = { $left ->
    [0] { CAP($player) } perde a última vida
   *[other] { CAP($player) } perde uma vida
}
line-leads-deal = { CAP($player) } começa
line-must-call = Só { $player } tem cartas e precisa duvidar
line-call-unasked = { CAP($player) } tem que duvidar de { $claimant }: { CLAIM($rank, $count) }
line-new-deal = Rodada { $number }: { SPELLED($rank) }
line-lead = { CAP($player) } abre com { THECARD($card) }
line-lead-joker = { CAP($player) } abre com um curinga valendo { RANK($rank) }
line-pile-leaves = O monte sai do jogo ({ CARDS($count) })
line-forfeit = Prenda ({ $name }): { $forfeit }
line-all-passed = Todo mundo passou
line-discard = { CAP($player) } descarta o grupo de { $ranks }
line-many-sets = { $count } grupos completos saem do jogo
line-win = { CAP($player) } vence
line-out = { CAP($player) } bate em { ORDINAL($place) } lugar
line-rest-play-on = O jogo continua
line-dealing = Dando as cartas…
line-over = Fim de jogo
line-call-or-play = Duvidar ou jogar?
line-answer = Sua resposta?

turn-ranks = { WHO($player) ->
    [you] Sua vez: { OR($ranks) }
   *[other] Vez de { $player }: { OR($ranks) }
}
turn-any-rank = { WHO($player) ->
    [you] Sua vez: qualquer valor
   *[other] Vez de { $player }: qualquer valor
}
turn-any-suit = { WHO($player) ->
    [you] Sua vez: qualquer naipe
   *[other] Vez de { $player }: qualquer naipe
}
turn-face-up = { CAP($player) } abre: uma carta à mostra
must-play-leader = Quem abre não pode passar
must-play-opening = Não dá para passar agora
must-play-all-passed = { WHO($player) ->
    [you] Todos passaram: você deve jogar
   *[other] Todos passaram: é preciso jogar
}

spoken-hand = { CAP($player) } tem { WORD($count) }
spoken-lives = { $count ->
    [0] { CAP($player) } não tem mais vidas
    [one] { CAP($player) } tem uma vida
   *[other] { CAP($player) } tem { WORD($count) } vidas
}
spoken-pile = { CARDS($count) } no monte
spoken-pile-briefly = Monte de { $count }
spoken-set-aside = { $count } de fora
spoken-passed = Quem passou nesta rodada: { $players }
spoken-holding = { $jokers ->
    [0] { $count ->
        [0] Você não tem nenhuma
       *[other] Você tem { CLAIM($rank, $count) }
    }
   *[other] { $count ->
        [0] Você tem { CLAIM($joker, $jokers) }
       *[other] Você tem { CLAIM($rank, $count) } e { CLAIM($joker, $jokers) }
    }
}
spoken-cards-left = Fica com { CARDS($count) }

## The result of a game

result-won-here = { CAP($player) } venceu!
result-loser = { CAP($player) } sobrou com cartas e perdeu.
result-cards-left = Com { CARDS($count) }

lies-none = { $missed ->
    [0] Você não contou nenhuma mentira nem caiu em nenhuma.
   *[other] Você não contou nenhuma mentira e caiu em { WORD($missed) }.
}
lies-all-caught = { $lies ->
    [1] Pegaram sua única mentira
   *[other] Pegaram suas { WORD($lies) } mentiras
}, e { $missed ->
    [0] ninguém enganou você.
   *[other] enganaram você { TIMES($missed) }.
}
lies-all-through = { $lies ->
    [1] Sua única mentira colou
   *[other] Suas { WORD($lies) } mentiras colaram
}, e { $missed ->
    [0] ninguém enganou você.
   *[other] enganaram você { TIMES($missed) }.
}
lies-some-through = Você emplacou { $through } das suas { $lies } mentiras, e { $missed ->
    [0] ninguém enganou você.
   *[other] enganaram você { TIMES($missed) }.
}
lies-nobody = Ninguém contou uma mentira sequer.
lies-wrong-calls = Duvidar errado custou { $count ->
    [1] uma vida
   *[other] { $count } vidas
} a você.
lies-table = Em { $plays } jogadas, houve { $lies ->
    [one] { $lies } mentira
   *[other] { $lies } mentiras
}, e { $through ->
    [0] nenhuma colou.
    [one] { $through } colou.
   *[other] { $through } colaram.
}

result-standings = Classificação
result-player = Nome
result-finish = Final
result-wins = Vitórias
result-waiting = Esperando { $player } dar as cartas de novo.
result-real-game = Jogar pra valer
result-again = Jogar de novo
result-try-again = De novo
result-review = Análise
result-change-setup = Mudar opções
result-later-try = Só a primeira tentativa do dia conta. A próxima partida terá outras cartas.
result-replayed = Partida repetida não conta. A próxima terá outras cartas.
result-wins-in-a-row = { $count } vitórias seguidas.
result-losses-in-a-row = { $count } derrotas seguidas.
result-try-level = Tentar o { $level }

## The table

table-number = { $count }
table-pile = Monte { $number }
table-you-hold = { $count ->
    [0] Você tem 0 de { $total }
   *[other] { $jokers ->
        [yes] Você tem { $count } de { $total }, com curingas
       *[no] Você tem { $count } de { $total }
    }
}
table-you-had = Você tinha { $count } de { $total }
table-aside = { $count } de fora
table-led = Carta de abertura: { CARD($card) }
table-set = Grupo completo de { SPELLED($rank) }
table-rank-to-claim = { $suits ->
    [yes] Naipe a declarar
   *[no] Valor a declarar
}
table-ranks-due = { $suits ->
    [yes] Naipe da vez: { JOIN($ranks, ", ") }
   *[no] Valor da vez: { JOIN($ranks, ", ") }
}
table-no-rank-due = { $suits ->
    [yes] Naipe da vez: nenhum
   *[no] Valor da vez: nenhum
}
table-ranks-gone = Fora do jogo: { JOIN($ranks, ", ") }
table-false-card = { CARD($card) }, carta falsa
table-bluff = Blefe!
table-true = Verdade!
table-more-cards = mais { $count }
stakes-last-play = Última jogada
stakes-last-life = Última vida em jogo
deal-rank = { CAP(RANKS($rank)) }
deal-jokers = e curingas valem
deal-lives-left = { $count ->
    [0] Fora!
    [one] Última vida!
   *[other] Restam { $count } vidas
}
stakes-big-pile = { CARDS($count) } em jogo
table-move-on = Pular
flourish-bluff-stood = { $count ->
    [1] Colou!
    [2] Caíram de novo
    [3] Na maior calma
    [5] Que cara de pau!
   *[other] { $count } blefes colaram
}

seat-lives-left = { $count ->
    [0] Sem vidas
    [one] Resta { $count } vida
   *[other] Restam { $count } vidas
}
seat-safe = A salvo
seat-out = Fora
seat-in-hand = { $count } na mão
seat-went-out = { ORDINAL($place) } lugar
seat-plays-as = Nível { $level }
seat-computer-playing = Robô jogando
seat-away = Ausente
seat-away-seconds = Ausente · { $seconds } s
seat-has-hints = Com dicas
speech-pass = Passo
speech-passed = Passou
speech-last = Bato: { CLAIM($rank, $count) }

## The hand. There is little room on the line above it

hand-name = Sua mão
hand-owner = { $name }:
hand-rank-now = Agora: { SPELLED($rank) }
hand-rank-next = Depois: { SPELLED($rank) }
hand-true = Verdade
hand-bluff = Blefe
hand-pick-all = Todas
hand-pick-all-of = Escolher { KIND($rank) ->
    [suit] todas as cartas de
    [f] todas as
   *[m] todos os
} { RANKS($rank) }
hand-pick-one = Só uma
hand-pick-one-of = Escolher { CLAIM($rank, 1) }
hand-hide = Ocultar
hand-hide-cards = Ocultar cartas
hand-tap-tile = Dê um toque para cada carta
hand-sort = Ordenar
hand-sort-by-turn = Ordenar pelas próximas jogadas
hand-sorted-by-turn = Na ordem das suas próximas jogadas. Cada espaço é um valor que falta.
hand-sorted-by-rank = Na ordem dos valores
hand-gap = Uma jogada em que você não tem { NONEOF($rank) }
hand-never = Nunca
hand-too-many = Você pode jogar no máximo { CARDS($count) }
held-card = { JOIN($parts, ", ") }
held-top = no topo do seu grupo de { SPELLED($rank) }, com { CARDS($count) }
held-due = da vez
held-new = nova
held-suggested = sugerida
held-matching = combina com a declaração
held-turn = { $turn ->
    [1] para a sua próxima vez
   *[other] para daqui a { WORD($turn) } jogadas suas
}
held-never = nunca cai na sua vez

## The buttons under the hand

move-pick = Escolha as cartas
move-pick-one = Escolha a carta
move-face-up = à mostra
move-safe = A salvo na rodada
move-wait-for-call = Vão duvidar?
move-not-your-turn = Não é sua vez
move-picked = { $count ->
    [0] 0 escolhidas
    [one] { $count } escolhida
   *[other] { $count } escolhidas
}
move-play = { KIND($rank) ->
    [digit] Jogar como { CLAIM($rank, $count) }
   *[other] Jogar { $count } como { $count ->
        [1] { RANK($rank) }
       *[other] { RANKS($rank) }
    }
}
move-sneak = Jogar { $count } como { CLAIM($rank, $claimed) }
move-pass = Passar
move-believe = Acredito
move-play-on = Seguir
move-claim = Declarar
move-claim-number = Quantidade declarada
move-claim-fewer = Declarar menos
move-claim-more = Declarar mais
play-on-note-no-call = se não duvidarem
play-on-note-add = pôr cartas
play-on-note-pick = ou escolha suas cartas
play-on-note-out = deixa bater
play-on-note-lose = você perde
play-on-spoken-add = Sua resposta: duvidar, acreditar ou seguir e pôr cartas
play-on-spoken-out = Sua resposta: duvidar, acreditar ou seguir e deixar bater
play-on-spoken-lose = Sua resposta: duvidar, acreditar ou seguir e perder

watching = Você está assistindo
watching-went-out = Você bateu em { ORDINAL($place) } lugar
watching-no-lives = Suas vidas acabaram
watching-seconds = { $seconds } s para duvidar
watching-skip = Pular para o fim

## One device, passed between people

cover-pass-to = Passe para { $player }
cover-show = Ver minhas cartas
cover-look-away = Ninguém mais pode olhar.
shared-look = Ver
shared-look-of = Ver minhas cartas ({ $player })
shared-call-of = { $word } ({ $player })
shared-answers = { CAP($player) } responde

## Hints, and the guided game

hint = Dica
hint-none = Não há dica para isso
hint-got-it = Entendi
hints = Dicas
hints-about = Para crianças ou iniciantes. A dica só usa o que a pessoa pode ver, e todos sabem quem tem dicas.
hints-for = Dicas para { $player }
coach = Treinador
coach-step = Passo { $number } de { $count }
coach-skip = Pular
coach-next = Avançar
coach-wrong-cards = Agora não: escolha só as cartas indicadas.
coach-wrong-button = Agora não: aperte o botão indicado.

## Round the table: the top bar, its dialogs and the banner

play-tab-your-turn = Sua vez! · { $title }
play-menu = Menu
play-mute = Silenciar
play-pause = Pausar
play-paused = Em pausa
play-paused-text = As cartas esperam por você.
play-resume = Continuar
play-plan = Seu plano para bater
play-rules = Regras
play-history = Histórico
play-history-order = Mais recentes primeiro.
play-history-empty = Ninguém jogou ainda.
play-window = O tempo para duvidar é de { $seconds } segundos. Quem lidera a sala define os tempos.
play-window-untimed = Não há limite de tempo para duvidar. Quem lidera a sala define os tempos.
play-missing = Essa partida não está aqui
play-missing-text = Ela foi abandonada ou é de outro navegador. Para jogar em vários aparelhos, escolha Online e crie uma sala.

leave-button = Sair
leave-game = Sair da partida
leave-game-title = Sair desta partida?
leave-game-text = Ela será abandonada, e você poderá começar outra.
leave-first-try-text = Esta é a única tentativa que conta no desafio do dia. Ela ficará como “não terminou”, e outra não vai contar. Para terminar depois, é só fechar a página.
leave-public-text = Um robô vai assumir suas cartas.
leave-room = Sair da sala
leave-room-title = Sair desta sala?
leave-room-text = Os outros podem continuar sem você. Se a sala não estiver trancada, dá para voltar pelo link.

banner-reconnecting = A conexão caiu. Reconectando…
banner-computer-playing = Um robô está jogando por você.
banner-back = Voltei
banner-lives = Só quem vem depois pode duvidar, e quem não tem razão perde uma vida.
banner-steps-in = Um robô joga por { $player } em { $time }
banner-steps-in-for-anyone = Um robô joga por quem não responder em { $time }
banner-seconds = { $seconds } s

## How a table stands, in the offer to resume it

standing-cards = { CARDS($count) } na mão
standing-lives = { $count ->
    [0] sem vidas
    [one] resta { $count } vida
   *[other] restam { $count } vidas
}
standing-people = { $count ->
    [1] só você
   *[other] { $count } pessoas
}

## Presets: named ways to play

preset-classic = Clássico
preset-classic-summary = Ases, depois 2, depois 3; até quatro cartas por vez.
preset-pagat = Sem limite
preset-pagat-summary = O clássico, com quantas cartas você ousar declarar.
preset-down = Descendo
preset-down-summary = Ases, depois { RANKS(rank: "king") }, depois { RANKS(rank: "queen") }.
preset-up-or-down = Sobe ou desce
preset-up-or-down-summary = Declare o valor acima ou abaixo do último.
preset-same-up-or-down = Repete, sobe ou desce
preset-same-up-or-down-summary = Repita o último valor ou declare um vizinho.
preset-passing = Vale passar
preset-passing-summary = O clássico, mas você pode passar em vez de mentir.
preset-sneaky = Na surdina
preset-sneaky-summary = Esconda até duas cartas a mais do que declarar.
preset-fujian = Fujian
preset-fujian-summary = Dois baralhos, qualquer valor, quantas cartas quiser.
preset-bluff = Blefe
preset-bluff-summary = Quem abre diz um valor; todos declaram o mesmo ou passam.
preset-one-card-bluff = Blefe de uma carta
preset-one-card-bluff-summary = Blefe, uma carta por vez. Em alguns livros, é I Doubt It.
preset-veryu = Veriu ne veriu
preset-veryu-summary = 36 cartas. Quem vem depois acredita, duvida ou segue o jogo.
preset-russian = Veriu ne veriu com quadras
preset-russian-summary = Uma carta fica de fora, e quatro iguais saem do jogo.
preset-jokers = Curingas
preset-jokers-summary = O clássico, com dois curingas que valem qualquer carta.
preset-lives = Vidas
preset-lives-summary = Cinco cartas, um valor e uma vida a menos a cada “duvido”.
preset-menteur = Menteur
preset-menteur-summary = Uma carta abre à mostra; todos seguem o naipe, ou fingem.
preset-luegen = Lügen
preset-luegen-summary = 32 cartas. Declare uma do naipe da rodada e esconda outras, se tiver coragem.
preset-desconfio = Desconfío
preset-desconfio-summary = 40 cartas. Declare uma do naipe da rodada; só quem vem depois pode duvidar.
preset-mentiroso = Mentiroso
preset-mentiroso-summary = 40 cartas. Declare até três do valor da rodada; só quem vem depois pode duvidar.
preset-indian-bluff = Blefe indiano
preset-indian-bluff-summary = Declare o valor da rodada, ou passe e espere a próxima.

## The form for house rules

field-off = Não
field-on = Sim
field-players = Número de lugares
field-packs = Baralhos
field-packs-advice = Um baralho é pouco para { $players } jogadores.
field-packs-button = Usar dois baralhos
field-pack-size = Cartas no baralho
field-max-cards = Máximo por jogada
field-max-cards-hint = Em geral, quatro por baralho.
field-no-limit = Sem limite
field-sequence = Ordem dos valores
field-sequence-suits = Ordem das declarações
field-up = Subindo
field-up-hint = Um valor acima a cada vez, e depois recomeça.
field-down = Descendo
field-down-hint = Um valor abaixo a cada vez, e depois recomeça.
field-up-or-down = Sobe ou desce
field-up-or-down-hint = Um valor acima ou abaixo do último declarado.
field-same-up-or-down = Repete, sobe ou desce
field-same-up-or-down-hint = O último valor ou um vizinho.
field-any = Qualquer valor
field-any-hint = O que você quiser, sempre.
field-same = Um valor por rodada
field-same-suit = Um naipe por rodada
field-same-hint = Quem abre escolhe, e todos seguem.
field-passing = Vale passar
field-passing-hint = Pule a vez para não mentir.
field-sneaky = Na surdina
field-sneaky-hint = Jogue até duas cartas a mais do que declarar.
field-believe = Vale acreditar
field-believe-hint = Só quem vem depois responde, e pode dizer “Acredito”.
field-finish = Disputar posições
field-finish-hint = O jogo segue até sobrar só uma pessoa com cartas.
field-jokers = Curingas por baralho
field-set-aside = Cartas de fora
field-set-aside-hint = Ninguém as recebe, e assim não dá para saber quem tem o quê.
field-set-aside-advice = A dois, dá para deduzir a outra mão.
field-set-aside-button = Deixar 12 de fora
field-opening = Quem começa
field-anyone = Sorteio
field-anyone-hint = A sorte decide quem começa.
field-anyone-aces = Sorteio, com ases
field-anyone-any-rank = Sorteio, valor livre
field-anyone-any-rank-hint = Quem começa escolhe o valor.
field-ace-of-spades = { CAP(CARD(rank: "ace", suit: "spades")) }
field-ace-of-spades-hint = Quem receber essa carta; senão, há sorteio.
field-callers = Só quem vem depois duvida
field-callers-hint = Os outros têm que deixar passar.
field-discard-sets = Descartar grupos completos
field-discard-sets-hint = Junte todas as cartas de um valor, e elas saem do jogo.
field-claims = O que se declara
field-claims-rank = Valores
field-claims-suit = Naipes
field-leader = Quem abre depois
field-leader-right = Quem ganhou
field-leader-right-hint = Quem tinha razão no “duvido”.
field-leader-taker = Quem perdeu
field-leader-taker-hint = Quem pegou o monte.
field-leader-after-taker = Após quem perdeu
field-leader-after-taker-hint = A pessoa seguinte à que pegou o monte.
field-open-lead = Abrir à mostra
field-open-lead-hint = Quem abre mostra uma carta, da qual não se pode duvidar.
field-passers-out = Passou, espera
field-passers-out-hint = Quem passa não joga até o fim da rodada, mas ainda pode duvidar.
field-hand-size = Cartas na mão
field-hand-size-hint = O resto fica de fora, sem ninguém ver.
field-hand-size-all = Dar todas
field-lives = Vidas por pessoa

## The form for table options

field-window = Tempo para duvidar
field-window-hint = Quanto tempo todos têm para duvidar de uma jogada.
field-untimed = Livre
field-pace = Ritmo
field-pace-relaxed = Calmo
field-pace-normal = Normal
field-pace-brisk = Rápido
field-call-word = O grito
field-own-call = Seu próprio grito
field-own-call-hint = Opcional. O que a sua família grita.
field-own-call-example = É lorota!
field-forfeit = Prenda
field-forfeit-hint = Opcional. Aparece para quem pega o monte ou perde uma vida.
field-forfeit-example = Declarar cantando
field-idle = Tempo para jogar
field-idle-hint = Depois, um robô assume o lugar.
field-away = Tempo para reconectar
field-away-hint = O mesmo, para quem perde a conexão.

## House rules in one line

brief-list = { CAP(JOIN($rules, ", ")) }
brief-packs = { $count } baralhos
brief-pack-size = { CARDS($count) }
brief-max-cards = limite de { CARDS($count) }
brief-no-limit = sem limite
brief-up = subindo
brief-down = descendo
brief-up-or-down = sobe ou desce
brief-same-up-or-down = repete, sobe ou desce
brief-any = qualquer valor
brief-same = um valor por rodada
brief-same-suit = em rodadas
brief-passing = vale passar
brief-sneaky = na surdina
brief-believe = vale acreditar
brief-finish = por posições
brief-jokers = { $count ->
    [0] sem curingas
    [one] um curinga
   *[other] { $count } curingas
}
brief-set-aside = { CARDS($count) } de fora
brief-any-rank-starts = valor inicial livre
brief-ace-of-spades = { CARD(rank: "ace", suit: "spades") } começa
brief-callers = só quem vem depois duvida
brief-discard-sets = descarte de grupos
brief-claims-suit = naipes
brief-leader-taker = quem perde abre
brief-leader-after-taker = abre quem vem após quem perdeu
brief-open-lead = abertura à mostra
brief-passers-out = quem passa espera
brief-hand-size = { $count } cartas por mão
brief-lives = { $count ->
    [0] sem vidas
    [one] uma vida
   *[other] { $count } vidas
}

## Rules that cannot go together, and advice on those that can

clash-rounds-believe = Acreditar encerra a rodada, então só funciona no jogo em rodadas.
clash-rounds-claims = Naipes não têm ordem, então só podem ser declarados no jogo em rodadas.
clash-rounds-leader = Só no jogo em rodadas se escolhe quem abre.
clash-rounds-open-lead = Só no jogo em rodadas há uma carta de abertura para mostrar.
clash-rounds-passers-out = Quem passa espera o fim da rodada, então isso só funciona no jogo em rodadas.
clash-believe-leader = Quando vale acreditar, já há uma regra para quem abre depois.
clash-passers-out = Para quem passa ficar esperando, é preciso que valha passar.
clash-hand-size-aside = Com a mão de tamanho fixo, o resto já fica de fora. Escolha uma coisa ou outra.
clash-hand-size = As cartas só dão para { WORD($seats) } mãos de { $most }.
clash-lives = Vidas tem baralho e jogadas próprios, então não dá para mudar “{ $rule }”.
clash-believe-passing = Quando vale acreditar, toda jogada pede resposta, então ninguém pode passar.
clash-sets-jokers = O curinga não é de grupo nenhum, então o descarte de grupos só funciona sem curingas.
clash-set-aside = No máximo metade das cartas pode ficar de fora: aqui, { $half }.
advice-few-ranks = Com { MASC($seats) } lugares, cada um só declara { MASC($asked) } dos { MASC($ranks) } valores, e as partidas demoram.
advice-master-as-expert-lives = O Mestre domina Vidas com dois a quatro lugares. Nesta mesa, ele joga como Craque.
advice-master-as-expert = O Mestre conhece mesas de três a seis lugares, subindo ou descendo, com limite de quatro cartas ou mais, qualquer início e nenhuma outra regra da casa. Nesta mesa, ele joga como Craque.

## The rules in force, in words

rules-deal = { $packs ->
    [one] Distribui-se um baralho
   *[other] Distribuem-se { MASC($packs) } baralhos
} de { $size ->
    [40] 40 cartas (sem 8, 9 e 10)
    [36] 36 cartas (do 6 ao ás)
    [32] 32 cartas (do 7 ao ás)
   *[other] { $size } cartas
}{ $aside ->
    [0] {"."}
    [one] , menos uma, que fica de fora sem ninguém ver.
   *[other] , menos { WORD($aside) }, que ficam de fora sem ninguém ver.
} Seu objetivo é ficar sem nenhuma na mão.
rules-deal-hands = { $packs ->
    [one] Cada pessoa recebe { WORDCARDS($hand) } de um baralho de { $size }.
   *[other] Cada pessoa recebe { WORDCARDS($hand) } de { MASC($packs) } baralhos de { $size }.
} O resto fica de fora, sem ninguém ver. Seu objetivo é ficar sem nenhuma na mão.
rules-jokers = { $count ->
    [one] Há um curinga entre as cartas.
   *[other] Há { MASC($count) } curingas entre as cartas.
} { $suits ->
    [yes] O curinga conta como qualquer naipe, mesmo jogado sozinho.
   *[no] O curinga conta como qualquer valor, mesmo jogado sozinho.
}
rules-ace-starts = { $packs ->
    [one] Começa quem tem o { CARD(rank: "ace", suit: "spades") }, sem precisar jogá-lo.
   *[other] Começa alguém que tenha um { CARD(rank: "ace", suit: "spades") }, sem precisar jogá-lo.
}
rules-ace-undealt = Se ninguém tiver essa carta, sorteia-se quem começa.
rules-turn = Na sua vez, ponha no monte { $most ->
    [1] uma carta virada para baixo e declare o { $suits ->
        [yes] naipe
       *[no] valor
    } dela.
   *[other] de uma a { WORD($most) } cartas viradas para baixo e declare que são todas de um { $suits ->
        [yes] naipe.
       *[no] valor.
    }
} Vale mentir.
rules-turn-no-limit = Na sua vez, ponha no monte quantas cartas quiser, viradas para baixo, e declare que são todas de um { $suits ->
    [yes] naipe.
   *[no] valor.
} Vale mentir.
rules-any-rank = Declare sempre o valor que quiser.
rules-rounds = O jogo é em rodadas. { $suits ->
    [yes] Quem abre escolhe um naipe, e todos declaram esse naipe até o fim da rodada.
   *[no] Quem abre escolhe um valor, e todos declaram esse valor até o fim da rodada.
}
rules-open-lead = O jogo é em rodadas. Quem abre põe uma carta à mostra, da qual não se pode duvidar. { $suits ->
    [yes] Todos declaram o naipe dela até o fim da rodada.
   *[no] Todos declaram o valor dela até o fim da rodada.
}
rules-open-lead-joker = { $suits ->
    [yes] Quem abre com um curinga escolhe o naipe.
   *[no] Quem abre com um curinga escolhe o valor.
}
rules-first-any = Quem começa escolhe o valor.
rules-first-aces = O jogo começa pelos ases.
rules-then-up-or-down = Depois, declare o valor logo acima ou logo abaixo do último. { CAP(RANKS(rank: "king")) } e ases são vizinhos.
rules-then-same-up-or-down = Depois, repita o último valor ou declare o que vem logo acima ou abaixo. { CAP(RANKS(rank: "king")) } e ases são vizinhos.
rules-then-up = A cada vez o valor sobe um: depois do { RANK(rank: "king") } vem o ás, e então o { RANK($lowest) }.
rules-then-down = A cada vez o valor desce um: depois do { RANK($lowest) } vem o ás, e então o { RANK(rank: "king") }.
rules-from-aces-up = Quem começa declara ás, depois vem o { RANK($lowest) }, e assim por diante até o { RANK(rank: "king") }; aí volta o ás.
rules-from-aces-down = Quem começa declara ás, depois vem o { RANK(rank: "king") }, e assim por diante até o { RANK($lowest) }; aí volta o ás.
rules-no-passing = Não vale passar: sem as cartas certas, você tem que blefar.
rules-pass-in-rounds = Você pode passar, menos ao abrir a rodada. Se todos passarem, um após o outro, o monte sai do jogo sem ser visto e abre quem jogou por último.
rules-passers-out = Você pode passar, menos ao abrir a rodada. Quem passa não joga mais até ela acabar, mas ainda pode duvidar. Quando todos passam, o monte sai do jogo sem ser visto e abre quem jogou por último.
rules-pass = Você pode passar.
rules-pass-moves-on = Você pode passar, e o valor avança.
rules-first-cannot-pass = Quem começa não pode.
rules-all-passed = Se todos passarem, um após o outro, quem vem depois tem que jogar.
rules-sneaky = Você pode esconder até { WORD($extras) } cartas a mais do que declara, o que sempre conta como blefe. Na jogada que esvazia a mão, é preciso declarar a quantidade certa.
rules-believing = Só quem vem depois responde à jogada. Pode seguir o jogo ou encerrar a rodada, duvidando ou acreditando, e aí as cartas são mostradas.
rules-believing-outcome = Quem duvida e acerta dá o monte a quem blefou; quem acredita e acerta tira o monte do jogo. Nos dois casos, quem acertou abre a rodada seguinte. Quem erra pega o monte, e abre quem vem depois.
rules-callers-anyone = Depois de cada jogada, qualquer outra pessoa pode duvidar. Vale o primeiro “duvido”, e as cartas da jogada são mostradas.
rules-callers-next = Depois de cada jogada, só quem vem a seguir pode duvidar. Aí as cartas da jogada são mostradas.
rules-call-outcome = Basta uma carta falsa para quem blefou pegar o monte inteiro. Se for tudo verdade, quem pega é quem duvidou.
rules-leader-right = Isso encerra a rodada, e abre quem tinha razão.
rules-leader-taker = Isso encerra a rodada, e abre quem pegou o monte.
rules-leader-after-taker = Isso encerra a rodada, e abre a pessoa seguinte à que pegou o monte.
rules-sets = Se você tiver as { WORD($copies) } cartas de um valor, no início ou ao pegar um monte, elas são mostradas e saem do jogo. { $suits ->
    [yes] Todos os naipes continuam valendo.
   *[no] Ninguém mais declara esse valor.
} { $places ->
    [yes] Se eram suas últimas cartas, você bate.
   *[no] Se eram suas últimas cartas, você vence.
}
rules-finish-first = Vence quem esvaziar a mão primeiro, a menos que peguem um blefe nessa última jogada.
rules-finish-places = Você bate se não pegarem um blefe na sua última jogada. O jogo segue pelas posições, até só quem perdeu ter cartas.
rules-lives-aim = { $lives ->
    [one] Cada pessoa tem uma vida.
   *[other] Cada pessoa começa com { WORD($lives) } vidas.
} Vence quem sobrar com vida.
rules-lives-pack = O baralho tem { WORD($each) } { RANKS(rank: "queen") }, { MASC($each) } { RANKS(rank: "king") }, { MASC($each) } ases e { MASC($jokers) } curingas, que contam como qualquer valor. A cada rodada você recebe cinco cartas, e sorteia-se o valor: { RANKS(rank: "queen") }, { RANKS(rank: "king") } ou ases.
rules-lives-turn = Na sua vez, jogue de uma a três cartas viradas para baixo e declare que são desse valor. Vale mentir, mas não vale passar.
rules-lives-call = Só a próxima pessoa com cartas pode duvidar. A jogada é mostrada, e quem não tinha razão perde uma vida. Isso encerra a rodada, e quem perdeu abre a seguinte.
rules-lives-safe = Se ninguém duvidar das suas últimas cartas, você fica a salvo na rodada. Quando só uma pessoa ainda tem cartas, ela duvida da última jogada automaticamente.

## Moves that the rules refuse

illegal-game-over = A partida acabou
illegal-no-seat = O lugar { $seat } não existe
illegal-seat-out = Esse lugar está fora do jogo
illegal-out-of-turn = Não é a vez desse lugar
illegal-own-claim = Quem declarou deve esperar a resposta dos outros
illegal-not-next = Só o lugar seguinte responde à jogada
illegal-answered = Esse lugar já deixou a jogada passar
illegal-claim-open = Antes é preciso responder à declaração
illegal-no-believing = Nestas regras não vale acreditar: duvide ou deixe passar
illegal-no-claim = Não há declaração para responder
illegal-pass-now = Não dá para passar agora
illegal-no-passing = Nestas regras não vale passar
illegal-no-cards = Uma jogada precisa de pelo menos uma carta
illegal-not-held = { $card } não está na mão
illegal-too-few-held = { $card } não aparece tantas vezes na mão
illegal-rank = É preciso declarar { OR($due) }, e não { RANKS($rank) }
illegal-not-a-rank = É preciso declarar { OR($due) }, e não isso
illegal-lead-size = A abertura é uma carta só, à mostra
illegal-lead-false = Não vale mentir sobre a carta à mostra
illegal-count = A quantidade declarada deve ser um número inteiro, de 1 para cima
illegal-over-claimed = Não dá para declarar mais cartas do que as jogadas
illegal-over-limit = Dá para declarar no máximo { CARDS($most) }
illegal-no-sneaking = Nestas regras não vale declarar menos cartas do que as jogadas
illegal-sneaking-out = Na jogada que esvazia a mão, é preciso declarar a quantidade certa
illegal-too-many-extras = Dá para jogar no máximo { $extras } cartas além do declarado

## What a chat app shows under a pasted link

preview-site = Duvido
preview-picture = Um leque de cartas: três ases e um sete
preview-game = Duvido: o jogo de cartas do blefe
preview-game-text = Jogue contra o computador ou com a família e os amigos. Sem instalar, sem cadastro e sem anúncios.
preview-room = Vem jogar Duvido comigo
preview-room-text = Abra o link e pegue um lugar. Sem instalar e sem cadastro.
preview-review = Quem mentiu nesta partida de Duvido?
preview-review-text = Reveja com todas as cartas à mostra.

## Why a game's record, from a file or a link, cannot be opened

record-in-game = partida { NUMBER($game, useGrouping: 0) }, { $cause }
record-in-turn = lance { NUMBER($turn, useGrouping: 0) }: { $cause }
record-in-deal = distribuição: { $cause }
record-in-rules = rules: { $cause }
record-in-text = linha { NUMBER($line, useGrouping: 0) }, coluna { NUMBER($column, useGrouping: 0) }: { $cause }
record-bad-field = o campo "{ $field }" está ausente ou errado
record-empty = o arquivo está vazio: não contém registro
record-encoding = o arquivo não é texto em uma codificação aceita pelo JSON: o byte { NUMBER($byte, useGrouping: 0) } não é { $encoding }. Salve como UTF-8
record-too-deep = o JSON tem níveis demais
record-cut-short = isto não é um JSON válido (está incompleto)
record-not-json = isto não é um JSON válido
record-long-number = o JSON tem um número longo demais
record-no-format = isto não é um registro de partida: falta "format": "{ $format }"
record-version = a versão do registro é { $found }, e este programa lê até a { $latest }
record-surrogate = o texto contém metade de um par substituto Unicode
record-too-many-turns = há { $count } lances, e o limite é { $most }
record-list-length = o número de lugares em { $field } é { $count }, mas há { $seats }
record-earlier = earlier precisa de times e chances para os { $seats } lugares
record-not-a-seat = { $field } deve ser um lugar de 0 a { $last }, e não { $found }
record-places = places diz { $said }, mas os lances dão { $played }
record-wrong-seat = a vez é do lugar { $due }, e não do { $seat }
record-no-answerer = não existe lugar { $seat } para responder
record-pass = quem passa não joga cartas nem recebe resposta
record-no-move = um lance precisa de "cards" com "rank" ou "suit", ou de "pass": true
record-two-endings = uma jogada tem no máximo um entre "caller", "believer" e "open"
record-not-a-rank = { $found } não é um valor: use A, 2 a 10, T, J, Q ou K
record-not-a-suit = { $found } não é um naipe: use C, D, H ou S
record-not-answered = ninguém responde a esta jogada, então ela não pode terminar assim
record-deal-rank = com vidas, cada rodada precisa de um "rank" Q, K ou A
record-deals-without-lives = só uma partida com vidas tem "rank" e "later_deals"
record-deal-missing = falta a rodada { $deal } em "later_deals"
record-too-many-deals = há { $count } rodadas, e esta partida pode ter no máximo { $most }
record-lives-pack = não dá para distribuir { $card }: o baralho só tem { RANKS(rank: "queen") }, { RANKS(rank: "king") } e ases, { $each } de cada, e curingas
record-not-a-card = { $found } não é uma carta: escreva um valor e um naipe, como AS, 7H ou 10D
record-hand-count = o número de mãos é { $hands }, para { $players } jogadores
record-empty-hand = o lugar { $seat } não recebe cartas
record-extra-jokers = as mãos têm mais curingas do que estas regras permitem ({ $count })
record-not-in-pack = { $card } não existe em um baralho de { $size }
record-dealt-again = { $card } aparece { $count } vezes, mas packs é { $packs }
record-no-such-game = não há partida { NUMBER($game, useGrouping: 0) }, pois o arquivo termina na { NUMBER($last, useGrouping: 0) }
record-damaged = o registro salvo está danificado
record-too-long = a partida tem { $count } lances, e a análise aceita no máximo { $most }
record-unfinished = { $count ->
    [0] a partida não tem nenhum lance
    [one] a partida parou depois de um lance
   *[other] a partida parou depois de { MASC($count) } lances
}, e só dá para analisar uma partida terminada
record-long-link = o link passa do limite de { $most } caracteres
record-large-link = o conteúdo do link passa do limite de { $most } MB
record-broken-link = o link foi cortado ou alterado no caminho. Peça de novo

## Names that the table gives

seat-guest = Visita
seat-computer = Robô
seat-stand-in = Robô de { $player }
seat-computer-for = Robô de { $player }
seat-left = { $player } (saiu)

## Why a move was refused

refusal-paused = A partida está em pausa
refusal-not-dealt = As cartas ainda não foram dadas
refusal-watching = Você está assistindo a esta partida
refusal-other-turn = Esse não é o lance atual
refusal-can-be-called = Ainda dá para duvidar da última jogada
refusal-not-your-turn = Não é sua vez
refusal-not-your-seat = Esse lugar não é seu
refusal-which-seat = Diga qual lugar está respondendo
refusal-no-such-play = Essa jogada não existe
refusal-answered = Você já respondeu a essa jogada
refusal-too-late = Tarde demais: essa jogada já passou
refusal-moved-on = O jogo já seguiu
refusal-not-shared = Só um aparelho compartilhado cobre as cartas
refusal-no-cover = Não há cartas cobertas
refusal-cannot-look = Só quem ainda pode duvidar pode parar para ver
refusal-not-lesson = Isso é só para a partida guiada
refusal-not-alone = Só quem joga sem outras pessoas pode pular isso
refusal-cannot-skip = Só dá para pular a partida quando restam apenas robôs
refusal-no-hints = As dicas são para as suas decisões, contra o computador ou se quem lidera a sala permitir
refusal-not-first = { CAP($player) } duvidou antes

## Why a set-up was refused

refusal-person-in-room = As pessoas entram na sala pelo link, então a configuração só lista robôs
refusal-no-seat-left = Deixe pelo menos um lugar para uma pessoa
refusal-no-person = Pelo menos um lugar deve ser de uma pessoa
refusal-nobody-sitting = Não há ninguém à mesa: pelo menos uma pessoa deve jogar
refusal-known-deal = Só uma partida de uma pessoa contra o computador pode ter cartas predefinidas
refusal-no-such-tour-table = A jornada não tem a mesa { $table }: escolha entre { JOIN($tables, ", ") }
refusal-tour-fixed = Uma mesa da jornada é para uma pessoa, com regras e rivais próprios e cartas recém-embaralhadas
refusal-screen-needs-room = Um telão só pode abrir uma sala
refusal-bad-deal = Não dá para jogar com essas cartas: { $cause }
refusal-deal-over = Esses lances encerram a partida, e não sobra nada para jogar
refusal-no-such-level = O nível { $level } não existe: escolha entre { JOIN($levels, ", ") }
refusal-long-name = O nome pode ter no máximo { $most } caracteres

## Why something was refused in a room

refusal-host-only = Só quem lidera a sala pode fazer isso
refusal-rooms-only = Isso é só para salas online
refusal-public-table = Uma mesa pública não tem líder, e nada nela pode ser mudado
refusal-play-now-off = Este servidor não junta desconhecidos. Você ainda pode jogar com amigos em uma sala
refusal-screen = O telão só mostra a sala
refusal-dealt = As cartas dessa partida já foram dadas
refusal-mid-game = Regras e lugares só mudam entre partidas
refusal-no-such-guest = Essa pessoa não está na sala
refusal-nothing-to-pause = Não há partida para pausar
refusal-no-such-seats = Nenhum desses lugares está na próxima partida
refusal-hints-need-member = Indique alguém desta sala para receber dicas
refusal-hints-need-people = Só dá para escolher quem recebe dicas quando várias pessoas jogam
refusal-hints-need-seat = Indique o lugar de uma pessoa para receber dicas
refusal-locked = Esta sala está trancada. Peça a quem lidera para destrancar
refusal-no-name = Digite um nome, para saberem quem você é
refusal-link-used = Este link privado já foi usado ou substituído. Peça seu lugar na sala
refusal-link-for-screen = Um link privado transfere uma pessoa, não um telão
refusal-no-seat-to-move = Só dá para transferir um lugar de sala online
refusal-not-asked = Essa pessoa não está pedindo o seu lugar
refusal-allowed-already = Você já permitiu isso
refusal-nobody-asking = Ninguém está pedindo isso agora
refusal-asker-has-cards = Quem tem cartas nesta partida não pode pegar outro lugar
refusal-own-seat = Esse lugar é seu: você pode cedê-lo, mas não aprovar o pedido
refusal-full = Esta sala está cheia: cabem { $most } pessoas, contando quem assiste
refusal-screens-full = Esta sala já está em { $most } telas. Quem lidera pode remover uma
refusal-browser-has-cards = Este navegador está com as cartas de { $player }. Saia da sala aqui primeiro
refusal-try-afresh = Tente de novo, para entrar do zero

## Why a device is no longer at its table

goodbye-no-place = Este navegador não tem lugar nessa mesa.
goodbye-left = Você saiu da mesa.
goodbye-removed = Quem lidera a sala removeu você.
goodbye-dropped-idle = Você não jogou a tempo, então um robô jogou no seu lugar e a partida seguinte começou sem você.
goodbye-dropped-away = Você estava ausente, então a partida seguinte começou sem você.
goodbye-dropped-alone = Não havia mais ninguém, então você vai para uma mesa com outras pessoas.
goodbye-dropped-closed = Depois de tantas partidas, esta mesa fechou.
goodbye-screen-left = Esta tela saiu da sala.
goodbye-screen-removed = Quem lidera a sala removeu esta tela.
goodbye-moved = Seu lugar foi para outro navegador.
goodbye-expired = Esta mesa expirou: o servidor apaga as que ficam muito tempo sem uso.
goodbye-damaged = Esta mesa não pode continuar, pois a partida salva está danificada.
goodbye-tabs = Esta mesa está aberta em abas demais: feche uma.
goodbye-flood = Mensagens demais.
goodbye-no-hello = A primeira mensagem deve ser hello.
goodbye-moved-with-approval = Seu lugar foi para outro navegador, com a permissão de { $players }.
goodbye-table-full = Esta mesa chegou ao limite de { $most } jogadas e outras mudanças. Abra uma nova.
goodbye-sockets = Há conexões demais vindas da sua rede.

## Trouble at the server

trouble-store = O Duvido não consegue salvar as jogadas agora. O jogo continua assim que der.
trouble-bug = Algo deu errado nesta mesa.
trouble-bug-retrying = Algo deu errado nesta mesa. Ela vai continuar tentando.
refusal-table-full = Esta mesa não tem espaço para guardar outra partida: abra uma nova
refusal-second-hello = Esta conexão já enviou hello
refusal-long-message = Uma mensagem pode ter no máximo { $most } bytes
refusal-unreadable = Não foi possível ler a mensagem: { $cause }
refusal-too-many-messages = Muitas mensagens de uma vez: espere um pouco
refusal-too-many-reactions = Muitas reações de uma vez: espere um pouco
refusal-too-many-hints = Muitas dicas de uma vez: espere um pouco

## Why a request was refused

problem-other-site = Solicitações de outros sites não são aceitas
problem-cut-short = A solicitação chegou incompleta
problem-no-such-room = Não há sala com esse código. Confira com quem convidou você.
problem-no-such-game = Não há partida terminada neste link. Confira o endereço.
problem-game-expired = Este link expirou: o servidor só guarda as partidas por um tempo.
problem-busy = O servidor está ocupado com análises. Tente de novo daqui a pouco.
problem-database = O servidor não consegue usar o banco de dados. Tente de novo daqui a pouco.
problem-over-megabytes = Grande demais: o limite é { $most } MB
problem-over-kilobytes = Grande demais: o limite é { $most } KB
problem-too-many-tables = Muitas mesas novas na sua rede. Tente de novo em um minuto.
problem-too-many-joins = Muitas tentativas de entrar pela sua rede. Tente de novo em um minuto.
problem-too-many-reviews = Muitas análises na sua rede. Tente de novo em um minuto.
problem-too-many-guesses = Muitos códigos de sala errados na sua rede. Tente de novo em um minuto.
problem-unreviewable = Não dá para analisar: { $cause }.
problem-unreachable = O servidor não respondeu. Confira sua conexão e tente de novo.

## The static site

problem-storage = O armazenamento deste navegador está bloqueado ou cheio.
problem-storage-unreadable = Não dá para ler o armazenamento deste navegador agora.
problem-not-in-browser = Essa partida não está neste navegador. Para mostrar uma partida a alguém, envie o link que a análise oferece em “{ button-share }”.
problem-no-rooms = Salas precisam de um servidor, e esta cópia do Duvido roda só no seu navegador.
problem-restarted = O jogo parou enquanto fazia isso e foi reiniciado.
problem-faulty-record = o registro da partida “{ $name }” tem um erro ({ $cause })
problem-large-file = o arquivo passa do limite de { $most } MB

## The guided game

lesson-1-before = Vence quem esvaziar a mão primeiro. É a vez dos ases, e você tem dois: escolha os dois e jogue.
lesson-1-during = Era verdade, então podem duvidar à vontade.
lesson-2-before = O valor sobe um a cada vez, então { colour-purple } tem que declarar o 2.
lesson-2-during = Todos podem duvidar, mas quem erra leva o monte inteiro. Aperte { move-play-on }.
lesson-3-before = Agora { colour-green } tem que declarar o 3.
lesson-3-during = Dois 3? Você tem três dos quatro, então não pode ser. Duvide!
lesson-3-reveal = Pegou! Quem blefou leva o monte inteiro.
lesson-4-before = É a vez do 4 e você não tem nenhum: hora de blefar. Jogue seus três 3 como se fossem 4.
lesson-4-during = Faça cara de paisagem…
lesson-5-before = Ninguém duvidou. Colou!
lesson-5-during = Um 5 pode muito bem ser verdade. Aperte { move-play-on }.
lesson-6-before = { colour-green } declara o 6, e depois é a sua vez, com o 7.
lesson-6-during = Falta só uma carta para vencer, então não arrisque. Aperte { move-play-on }.
lesson-7-before = Quase sempre duvidam da última carta, então ela tem que ser verdadeira. A sua é: jogue.
lesson-7-during = Alguém com certeza vai duvidar…
lesson-7-reveal = Era verdade: { colour-purple } pega o monte, e você vence!
lesson-lives-1-before = Nesta rodada, todos declaram { RANKS(rank: "queen") }. Jogue as duas marcadas.
lesson-lives-1-during = { banner-lives }
lesson-lives-2-before = { colour-purple } não arriscou, então tem que jogar de uma a três cartas.
lesson-lives-2-during = Quem julga esta é { colour-green }. A próxima é com você.
lesson-lives-3-before = Só oito cartas valem: seis { RANKS(rank: "queen") } e dois curingas. Você recebeu cinco delas.
lesson-lives-3-during = Mais três? Você tinha cinco das oito, e { colour-purple } declarou duas. Duvide!
lesson-lives-3-reveal = Blefe! Aqui todos têm uma vida só, então { colour-green } está fora. No jogo rápido são três.
lesson-lives-4-before = O “duvido” encerra a rodada. Agora são { RANKS(rank: "king") }. Blefe com os ases e guarde a verdade para o fim.
lesson-lives-4-during = Faça cara de paisagem…
lesson-lives-5-before = Colou! Agora você só tem cartas verdadeiras.
lesson-lives-5-during = Um { RANK(rank: "king") } pode muito bem ser verdade, e você não precisa arriscar. Aperte { move-play-on }.
lesson-lives-6-before = O curinga conta como qualquer valor. Jogue as três cartas.
lesson-lives-6-during = A última pessoa com cartas não tem escolha: precisa duvidar.
lesson-lives-6-reveal = Tudo verdade! Só sobrou a sua vida, e você vence.
lesson-reason = Segue o roteiro da partida guiada.

## Buttons and words that many screens share

app-name = Duvido
language-title = Idioma
language-not-loaded = Não foi possível carregar o idioma. Conecte-se à internet e tente de novo.
language-unknown = Ainda não há tradução para “{ $language }”.
app-tab = { $title } · { app-name }
button-done = Pronto
button-cancel = Cancelar
button-ok = OK
button-back = Voltar
button-close = Fechar
button-try-again = Tentar de novo
button-copy = Copiar
button-remove = Remover { $name }
button-share = Enviar
button-start-page = Início
button-to-start-page = Ir para o início
link-copied = Link copiado
link-not-copied = Este navegador não copia sozinho. O link está selecionado: é só copiar.
page-announcements = Avisos
page-not-loaded = Não foi possível carregar. Confira sua conexão e tente de novo.
page-missing = Essa página não existe
page-missing-text = O link pode ter sido cortado.
page-your-name = Seu nome
page-may-sleep = A tela pode apagar enquanto você espera. É só ligar de novo, e você volta ao seu lugar.
page-safari-forgets = Ele apaga as partidas depois de sete dias sem visita. As que você joga por um ícone na Tela de Início ou no Dock ficam guardadas.

## The page before the app has started

html-description = O jogo de cartas do blefe. Jogue contra o computador, passe um celular de mão em mão ou abra uma sala para os amigos.
html-no-script = O Duvido precisa de JavaScript para dar as cartas.
html-too-old = Este navegador é antigo demais para o Duvido. Para mostrar uma sala na TV, conecte um notebook e abra { $address } nele.

## Reaching a table

connect-ended = Você não está nesta mesa
connect-not-open = A mesa não está aberta
connect-waiting = Indo para o seu lugar…
connect-unreachable = O servidor não responde. Esta página vai continuar tentando.

## Settings of one device, and what it says aloud

display-title = Visual
display-language-note = As traduções foram escritas por um modelo de linguagem e não foram revisadas por falantes nativos.
display-aids = Ajudas
display-aids-hint = Marca as cartas que combinam com a declaração e permite ordenar pelas suas jogadas.
display-large-cards = Cartas grandes
display-light = Tema claro
display-pack = Baralho
display-pack-automatic = Automático
display-pack-standard = Comum
display-pack-spanish = Espanhol
display-four-colours = Baralho de quatro cores
display-speech = Jogadas em voz alta
display-no-voice = Este aparelho não tem voz própria em português.
display-speech-on = As jogadas serão ditas em voz alta.

aloud-claim = { $player }: { CLAIM($rank, $count) }
aloud-last = { $count ->
    [one] Última carta
   *[other] Últimas cartas
}
aloud-call = { $player }: { $word }
aloud-believe = { $player } acredita
aloud-bluff = Blefe
aloud-true = Verdade

## The start page

start-motto = Minta bem. Duvide melhor.
start-hero-claim = Quatro ases.
start-way = Modo de jogo
start-computer = Robôs
start-device = Um aparelho
start-online = Online
start-level = Nível
start-mixed-levels = Uma mesa de níveis variados.
start-players = Jogadores
start-people = Pessoas
start-computers-join = { $count ->
    [0] Nenhum robô entra no jogo.
    [one] Um robô entra no jogo.
   *[other] { $count } robôs entram no jogo.
}
start-pass-round = Passem o aparelho. As cartas ficam cobertas até cada pessoa pedir para ver as suas.
start-name-seats = Dar nomes
start-invited = Tem convite? Digite o código
start-name-is-for = Só para salas com amigos
start-create-room = Criar sala
start-deal = Jogar
start-quick = Jogo rápido
start-quick-note = Vidas, em 3 minutos
start-local-game = Jogar { $game }
start-daily-new = Ainda não jogou
start-daily-unfinished = Em andamento
start-daily-won = Venceu
start-daily-played = Já jogou
start-daily-streak = { $count ->
    [0] 0 dias seguidos
    [one] { $count } dia
   *[other] { $count } dias seguidos
}
start-tour-table = Mesa { $number }
start-tour-stars = { $count ->
    [0] 0 estrelas
    [one] { $count } estrela
   *[other] { $count } estrelas
}
start-more = Mais
start-learn = Primeira vez? Aprenda em 1 min
start-rooms-at = As salas ficam em { $host }. Suas regras da casa vão junto.
start-no-server = Partidas online precisam de um servidor, e esta cópia do Duvido roda só no seu navegador. Veja dois outros jeitos de jogar com alguém.
start-play-online = Jogar online
start-play-now = Jogar já
start-with-anyone = { $game }, mesa aberta
start-with-friends = Com amigos
start-share-device = Dividir este aparelho
start-send-deal = Enviar um desafio

resume-game = Continuar jogo
resume-room = Voltar à sala { $code }
resume-earlier = { $count ->
    [one] Mais { $count } partida em andamento
   *[other] Mais { $count } partidas em andamento
}

find-title = Buscar uma sala
find-page = Entrar em uma sala
find-code = Código da sala
find-button = Buscar sala
find-no-code = Digite as seis letras e números que aparecem para quem convidou você.
find-big-screen = Usar como telão de uma sala

## A link that carries house rules

link-taken = As opções abaixo vieram com o seu link.
link-not-taken = Suas opções continuam as mesmas.
link-cut-short = Esse link está com defeito: falta o final.
link-bad-value = Esse link está com defeito: “{ $field }” não pode ser “{ $value }”.
link-bad-seats = Esse link está com defeito: uma mesa tem de { $fewest } a { $most } lugares, e não { $count }.

## House rules

setup-title = Regras da casa
setup-show = Mostrar
setup-rules = Regras
setup-seats = Lugares
setup-table = Mesa
setup-link = Link
setup-link-name = Link para estas opções
setup-presets = Variantes
picker-group-suggested = Sugestões para você
picker-group-classic = O clássico e suas variações
picker-group-quick = Um jogo rápido
picker-group-world = Pelo mundo
picker-where = { JOIN($countries, ", ") }
picker-name-in = { $name } ({ JOIN($countries, ", ") })
picker-reset = Desativado: { JOIN($rules, ", ") }.
picker-undo = Desfazer
setup-your-own = Do seu jeito
setup-more-rules = Mais regras
setup-number = { $number }
setup-seconds = { $count } s
setup-minutes = { $count } min
setup-seats-hint = As pessoas dividem este aparelho.
setup-seat-list = Lugares, na ordem de jogo
setup-seat-count = { $count } lugares
setup-seat = lugar { $number }
setup-seat-name = Nome do lugar { $number }
setup-seat-player = Quem joga no lugar { $number }
setup-person = Pessoa
setup-no-person = Só há robôs na mesa. Ponha pelo menos uma pessoa.

## The daily deal

today-title = Desafio de hoje
today-other-day = Desafio do dia
today-too-early = Ainda é cedo
today-too-early-text = Esse desafio aparece aqui quando chegar o dia.
today-no-such-day = Esse dia não existe
today-opponents = Seus rivais
today-same-cards = Hoje todos recebem as mesmas cartas. Vale a primeira tentativa, terminada ou não.
today-same-cards-tomorrow = Amanhã todos recebem as mesmas cartas. Vale a primeira tentativa, terminada ou não.
today-past = Todos receberam estas cartas naquele dia. Elas não contam para a sequência.
today-waiting = Sua primeira tentativa espera por você.
today-first-try = Sua primeira tentativa: { $outcome }.
today-won = { $count ->
    [0] vitória sem jogar
    [one] vitória em { $count } lance
   *[other] vitória em { $count } lances
}
today-lost = derrota com { CARDS($count) } na mão
today-unfinished = não terminou
today-not-played = não jogou
today-day = { $weekday }: { $outcome }
today-new-tomorrow = Amanhã tem desafio novo.
today-again = Repetir, sem contar
today-your-streak = Sua sequência
today-streak = { $count ->
    [0] Sequência: 0 dias
    [one] Sequência: { $count } dia
   *[other] Sequência: { $count } dias
}
today-best = Recorde { $best } · Venceu { $won } de { $played }
today-week = Os últimos sete dias
today-line = Frase para enviar
today-line-result = { app-name }, { $date }, contra { $levels }: { $outcome }.
today-line-streak = { $count } dias seguidos.
today-send-text = Quem abrir este link recebe as mesmas cartas que você. Vocês jogam contra o computador e depois comparam.
today-send-link = Link do desafio de hoje
today-send-play = Jogar também
today-copied = Copiado
today-not-copied = Este navegador não copia sozinho. A frase está selecionada.

## The tour: thirteen tables (games) that get harder

tour-title = A jornada
tour-about = Vença em uma mesa para abrir a próxima. Três derrotas também abrem.
tour-table = Mesa { $number }: { $name }
tour-stars = { $count } de { $most } estrelas
tour-closed = Ainda fechada
tour-play = Jogar
tour-start = Vamos jogar
tour-next = Próxima mesa
tour-all = Todas as mesas
tour-goals = Estrelas desta mesa
tour-win = Vença a partida
tour-needs-win = As estrelas só contam se você vencer.
tour-progress = { $count } de { $most }
tour-earned = Estrela conquistada
tour-opened = A próxima mesa está aberta. Volte a esta quando quiser.
tour-complete = Você venceu em todas as mesas da jornada!

tour-thimble-intro = Dedal não sabe esconder uma mentira. Repare nos olhos dele!
tour-thimble-rule = Acabe com as suas cartas primeiro. Começa no ás, depois vem o 2, depois o 3. Não tem a carta certa? Jogue qualquer uma e finja: isso é blefar. Se você pega um blefe, quem blefou leva o monte. Se você erra, quem leva é você.
tour-clover-intro = O rosto de Amora também conta alguma coisa. O que será?
tour-clover-rule = Costumam conferir a última carta, então tente terminar com a carta certa.
tour-dumpling-intro = O rosto de Bolinho não entrega nada. Conte as cartas que ele joga.
tour-dumpling-rule = O baralho tem dois curingas. O curinga vira a carta que você quiser, e nunca é mentira.
tour-turnip-intro = Rabanete ataca certas jogadas sem olhar, e aqui isso custa uma vida.
tour-turnip-rule = Você tem três vidas e cinco cartas novas por rodada. Todos declaram o mesmo valor, e os curingas valem. Só quem vem depois pode duvidar, e quem não tem razão perde uma vida.
tour-marigold-intro = Margarida distribui o baralho todo e detesta carregar peso.
tour-marigold-rule = Este é o jogo clássico. Todas as cartas são dadas, então sua mão pode provar uma mentira.
tour-velvet-intro = Quanto mais alto o monte, mais ousado fica Veludo.
tour-velvet-rule = Você escolhe o que declarar: o valor logo acima ou logo abaixo do último.
tour-barnacle-intro = Marola nunca esquece quem a pegou na mentira.
tour-barnacle-rule = Você pode passar, menos ao abrir a rodada. Quem passa não joga mais até ela acabar, mas ainda pode duvidar. Quando todos passam, o monte sai do jogo sem ser visto e abre quem jogou por último.
tour-tumble-intro = Pirueta gosta de abrir todo espetáculo com um truque.
tour-tumble-rule = O jogo é em rodadas. Quem abre escolhe um valor, e todos declaram o mesmo, com quantas cartas quiserem, ou passam. O “duvido” encerra a rodada, e abre quem tinha razão.
tour-nettle-intro = Urtiga trouxe um baralho espanhol e nunca aprende a lição.
tour-nettle-rule = Declare naipes, uma carta por vez. Quem abre escolhe o naipe, e todos seguem até alguém duvidar. Só quem vem depois pode duvidar.
tour-hawthorn-intro = Carvalho joga valendo vidas e só teme quem está na frente dele.
tour-hawthorn-rule = Vidas de novo: um valor por rodada, só quem vem depois pode duvidar, e quem não tem razão perde uma vida.
tour-juniper-intro = Magnólia é educada demais para duvidar de quem fala primeiro.
tour-juniper-rule = Todos declaram o valor de quem abriu. Quem vem depois pode seguir, duvidar ou acreditar. Se você acredita numa verdade, o monte sai do jogo; se acredita num blefe, ele é seu.
tour-quill-intro = Tinteiro sabe contar tudo, mas há um número que ele nunca questiona.
tour-quill-rule = Você pode esconder até duas cartas a mais do que declara. Isso é sempre um blefe.
tour-master-intro = O Mestre não tem mania nenhuma, e está de olho nas suas.
tour-master-rule = Este é o jogo clássico. O Mestre repara em quanto você blefa e duvida, então varie.

feat-catch = { $count ->
    [1] Pegue um blefe
   *[other] Pegue { MASC($count) } blefes
}
feat-catch-lead = Pegue { MASC($count) } blefes que começam um monte
feat-sure-calls = Duvide { WORD($count) } vezes sem errar nenhuma
feat-believe = Acredite em uma jogada verdadeira
feat-bluff = Faça { MASC($count) } blefes colarem
feat-big-bluff = Faça colar um blefe de { WORD($count) } cartas
feat-court-bluff = Faça colar { MASC($count) } blefes de { RANKS(rank: "jack") }, { RANKS(rank: "queen") } ou { RANKS(rank: "king") }
feat-sneak = Esconda uma carta a mais sem ninguém notar
feat-bait = Faça duvidarem de { WORD($count) } jogadas verdadeiras
feat-never-caught = Não deixe pegarem nenhum blefe seu
feat-true-finish = { $count ->
    [1] Termine com uma jogada verdadeira
   *[other] Termine com uma jogada verdadeira de { WORD($count) } cartas
}
feat-keep-lives = Vença com { WORD($count) } vidas sobrando

## Your games

games-title = Suas partidas
games-won = Vitórias
games-bluffs-passed = Blefes que colaram
games-calls-right = Duvidou certo
games-part = { $part } de { $whole }
games-none-yet = Nada ainda
games-by-level = Vitórias e sequências por nível
games-column-against = Contra
games-column-played = Jogou
games-column-won = Venceu
games-column-streak = Série
games-column-best = Melhor
games-mixed = Níveis variados
games-empty = Nenhuma partida ainda
games-empty-text = Termine uma partida e ela aparece aqui, pronta para mostrar quem mentiu.
games-play = Jogar agora
games-recent = Partidas recentes
games-winner = { CAP($player) } venceu
games-against = Contra { $levels }
games-daily = Desafio do dia contra { $levels }
games-replayed = Partida repetida contra { $levels }, não conta
games-lives-place = Vidas: { ORDINAL($place) } lugar de { $count }
games-guided = Partida guiada
games-online = Online, { $count } jogadores
games-device = Um aparelho, { $count } jogadores
games-review = Análise
games-show-more = Ver mais
games-open-record = Abrir registro
games-import = Importar
games-export = Exportar
games-busy = Um momento…
games-kept-here = Esta lista e seus números ficam só neste navegador. Use Exportar e Importar para levá-los a outro.
games-clear = Apagar
games-clear-title = Apagar suas partidas?
games-clear-text = Este navegador vai esquecer todas as partidas terminadas, com suas vitórias, sequências e estrelas. As que estão em andamento ficam.
games-cleared = Suas partidas foram apagadas

games-rating = Pontuação
games-rating-margin = margem de { $margin }
games-rating-from = { $count ->
    [0] Nenhuma partida ainda.
    [one] Com base em { $count } partida.
   *[other] Com base em { $count } partidas.
}
games-rating-early = Ainda é cedo para dizer muita coisa.
games-rating-counted = Cada variante tem sua própria pontuação, pelas suas partidas solo contra os níveis. Outras regras da casa, personagens e partidas repetidas ficam de fora.
games-rating-preset = Variante pontuada
games-rating-graph = { $count ->
    [one] Gráfico da sua pontuação: { $last } após { $count } partida.
   *[other] Gráfico da sua pontuação em { $count } partidas: de { $first } a { $last }, com mínima de { $low } e máxima de { $high }.
}
games-rating-level = { $level } { $rating }
games-rating-levels = Pontuação dos níveis: { $levels }.
games-graph-game = Partida { $number }
games-trend = Blefes e “duvidos” ao longo do tempo
games-trend-points = { $count ->
    [one] Cada ponto é { $count } partida.
   *[other] Cada ponto reúne { $count } partidas.
}
games-trend-early = { $count ->
    [one] A tendência aparece com { $count } partida.
   *[other] A tendência aparece com { $count } partidas.
}
games-trend-graph = { $what }, das primeiras partidas às últimas: { JOIN($shares, ", ") }.
games-won-of = Venceu { $part } de { $whole }

import-added = { $count ->
    [0] Nenhuma partida adicionada.
    [one] { $count } partida adicionada.
   *[other] { $count } partidas adicionadas.
}
import-repeated = { $count ->
    [one] { $count } já estava aqui.
   *[other] { $count } já estavam aqui.
}
import-days = { $count ->
    [one] { $count } desafio do dia adicionado.
   *[other] { $count } desafios do dia adicionados.
}
import-dropped = Só ficam as { $most } mais recentes, então { $count ->
    [one] { $count } saiu.
   *[other] { $count } saíram.
}
import-nothing = Nada foi importado.
import-no-room = Nada foi importado: o armazenamento deste navegador está bloqueado ou cheio.
import-too-large = Nada foi importado: o arquivo passa do limite de { $megabytes } MB.
import-unreadable = Nada foi importado: não foi possível ler o arquivo.
import-encoding = Nada foi importado: a codificação do arquivo não é UTF-8 nem UTF-16. Salve de novo como UTF-8.
import-empty = Nada foi importado: o arquivo está vazio.
import-not-json = Nada foi importado: o arquivo está incompleto ou não é JSON.
import-record = Nada foi importado: isto é o registro de uma partida, que você pode ver em “{ games-open-record }”.
import-format = Nada foi importado: este arquivo não foi salvo por { games-export }: seu “format” é { $found }.
import-version = Nada foi importado: a versão do arquivo é { $found }, e este programa lê da 1 à { $version }.
import-stars = { $count ->
    [one] { $count } estrela da jornada adicionada.
   *[other] { $count } estrelas da jornada adicionadas.
}
import-unknown-levels = Aqui não há nível chamado { OR($levels) }, então essas partidas não pontuam.
import-bad-tour = Nada foi importado: na jornada, o item { $number } tem { $found }, e deveria ter o nome de uma “table” com listas de “stars” e de partidas “lost”.
import-bad-stars = Nada foi importado: na jornada, o item { $number } tem as estrelas { $found }. Essa mesa só tem { $stars }, e nenhuma vem sem “win”.
import-no-list = Nada foi importado: o arquivo não tem a lista “{ $field }”.
import-bad-game = Nada foi importado: a partida { $number } é { $found }, e deveria ser um objeto.
import-bad-try = Nada foi importado: o desafio { $number } é { $found }, e deveria ser um objeto.
import-bad-game-field = Nada foi importado: na partida { $number }, “{ $field }” é { $found }, e deveria ser { $wanted }.
import-bad-try-field = Nada foi importado: no desafio { $number }, “{ $field }” é { $found }, e deveria ser { $wanted }.
import-missing = inexistente
import-want-id = o final do link da análise
import-want-time = um horário como 2026-12-25T17:20:00Z
import-want-lives = um número inteiro de vidas
import-want-place = uma posição entre os jogadores, a partir de 1
import-want-day = uma data como 2026-12-25
import-want-kind = um destes: { JOIN($kinds, ", ") }
import-want-names = uma lista de { $fewest } a { $most } nomes
import-want-seat = a posição de um dos nomes, contada a partir de 0
import-want-levels = uma lista de níveis
import-want-preset = o nome de uma variante, como “classic”, ou “house”
import-want-record = o texto de um registro
import-want-counts = null, ou números inteiros em { JOIN($counts, ", ") }
import-want-flag = true ou false
import-want-outcome = null, ou um id com números inteiros em left e turns

## The static site

site-loading = Preparando o jogo…
site-not-downloaded = Não foi possível baixar o jogo. Confira sua conexão e tente de novo.
site-unsupported = Este navegador não roda o jogo. É preciso uma versão recente, com WebAssembly ativado.
site-crashed = O jogo fica parando neste navegador. Suas jogadas até aqui estão salvas.
site-unsaved = O armazenamento deste navegador está bloqueado ou cheio, então a partida só dura até esta página fechar.

## How to play

help-title = Como jogar
help-guided = Partida guiada de um minuto
help-licences = Licenças
help-lead = Livre-se das suas cartas: jogue-as viradas para baixo e diga quais são. Ninguém disse que precisa ser verdade.
help-rules = As regras: { $rules }
help-worked = Um “duvido”, passo a passo
help-last-card = A última carta
help-table = Na mesa
help-keys = Teclas
help-computers = Os robôs
help-tips = Dicas
help-mistakes = Erros de iniciante
help-questions = Perguntas
help-seats-text = Cada lugar tem sua cor e seu símbolo. O seu fica embaixo. Sorteia-se quem começa, e a vez segue em sentido horário.
help-computers-text = Eles nunca espiam. Cada um só sabe o que você saberia no lugar dele: a própria mão e o que a mesa toda viu e ouviu. Depois da partida, a Análise mostra o motivo de cada jogada.
help-last-card-text = Mão vazia ainda não é o fim. Sua última jogada é anunciada a todos, e podem duvidar dela como de qualquer outra. Se duvidarem e for blefe, você pega o monte e continua. { $places ->
    [yes] Senão, você bate e fica com a melhor posição livre.
   *[no] Senão, você venceu.
}
help-last-card-led = Não dá para duvidar de uma última carta que abre a rodada à mostra.

help-claim = A declaração.
help-claim-text = { $player } joga no monte, sem mostrar, e diz “{ CLAIM($rank, $count) }”.
help-call = O “duvido”.
help-call-text = Só que você tem { CLAIM($rank, $count) } na mão.
help-not-as-claimed = Não é { RANK($rank) }
help-proof = A prova.
help-proof-text = A carta vira: é { THECARD($card) }! { $player } pega o monte inteiro. Se fosse verdade, quem pegava era você.
help-call-sure = O baralho só tem quatro, então não pode ser verdade.
help-call-doubt = Isso deixa só { $count } para os outros, e você desconfia.

help-untimed = A mesa espera até todos responderem.
help-timed = Você tem { $count } segundos, enquanto a barra do botão diminui.
help-pick = Escolha e jogue
help-pick-text = Toque nas cartas para escolher, mesmo antes da sua vez, e toque de novo para devolver. O botão Jogar diz o que você vai declarar, e uma etiqueta mostra se é verdade. Também dá para arrastar as cartas até o monte.
help-due = Saiba o que declarar
help-due-text = { $suits ->
    [yes] A fileira de naipes junto ao monte acende o que pode ser declarado, e suas cartas desse naipe ganham um contorno amarelo.
   *[no] A fileira de valores junto ao monte acende o que pode ser declarado, e suas cartas desse valor ganham um contorno amarelo.
}
help-due-next = Seu próximo valor aparece acima da sua mão.
help-choose = { $suits ->
    [yes] Escolha o naipe
   *[no] Escolha o valor
}
help-choose-text = { $suits ->
    [yes] Quando você abre, a declaração acompanha as cartas escolhidas. Para mudar, toque em outro naipe.
   *[no] A declaração acompanha as cartas escolhidas. Para mudar, toque em outro valor aceso.
}
help-face-up = Abra à mostra
help-face-up-text = { $suits ->
    [yes] Para abrir, escolha uma carta. Ela fica à vista ao lado do monte e define o naipe da rodada.
   *[no] Para abrir, escolha uma carta. Ela fica à vista ao lado do monte e define o valor da rodada.
}
help-face-up-joker = { $suits ->
    [yes] Para abrir com um curinga, escolha-o e toque em um naipe.
   *[no] Para abrir com um curinga, escolha-o e toque em um valor.
}
help-passed = Quem passou
help-passed-text = O lugar que mostra “{ speech-passed }” não joga até o fim da rodada, mas ainda pode duvidar.
help-jokers = Curingas
help-jokers-text = { $suits ->
    [yes] Ficam na ponta da sua mão e ganham contorno com qualquer naipe.
   *[no] Ficam na ponta da sua mão e ganham contorno com qualquer valor.
}
help-sets = Grupos completos
help-sets-text = { $suits ->
    [yes] A mesa os mostra e descarta para você.
   *[no] A mesa os mostra e descarta para você, e risca esse valor da fileira.
}
help-watch = De olho em quem vem antes
help-watch-text = Você só pode duvidar das jogadas dessa pessoa.
help-sneak = Esconda cartas a mais
help-sneak-text = { $single ->
    [yes] Escolha duas ou três cartas. Você continua declarando uma.
   *[no] Escolha as cartas e depois tire uma ou duas da quantidade declarada.
}
help-answer = Responda a quem vem antes
help-answer-text = “{ $call }” e “{ move-believe }” viram as cartas. Com “{ move-play-on }”, elas ficam como estão e você põe as suas.
help-window = “{ $call }” ou “{ move-play-on }”
help-window-text = “{ move-play-on }” poupa a espera.
help-dots = Pontos verdes
help-dots-text = Marcam as cartas que você acabou de pegar, até a sua próxima jogada.

help-home = Home
help-end = End
help-space = Espaço
help-enter = Enter
help-tab = Tab
help-key-move = Percorrer a mão
help-key-ends = Ir à primeira ou à última carta
help-key-pick = Escolher ou devolver uma carta
help-key-to-play = Ir da mão ao botão Jogar
help-key-call = Dizer “{ $call }”
help-key-play-on = Seguir
help-key-all = { $suits ->
    [yes] Escolher o máximo permitido de cartas do naipe da vez
   *[no] Escolher todas as cartas do valor da vez
}
help-key-sort = Ordenar a mão pelas próximas jogadas ou por valor
help-key-hint = Pedir uma dica, contra o computador
help-key-move-on = Pular a distribuição ou a revelação, no jogo solo
help-key-counts = Ouvir no leitor de tela quantas cartas cada pessoa tem
help-key-rank = { $suits ->
    [yes] Mudar o naipe declarado
   *[no] Mudar o valor declarado
}
help-key-number = Mudar a quantidade declarada
help-key-pass = Passar
help-key-believe = Acreditar
help-key-seats = Em um só aparelho, duvidar como { colour-orange }, { colour-purple }, { colour-green } ou { colour-blue }; de 5 a 9 e 0 para os demais lugares

help-alone = Só você
help-alone-text = Você enfrenta dois robôs, ou três se puser 4 em “{ start-players }”.
help-two = Duas pessoas
help-two-text = Um robô completa o trio. Sem ele, toda carta que você não tem estaria, claro, na outra mão. Para um mano a mano, escolha dois lugares em Regras da casa e deixe algumas cartas de fora.
help-three = Três ou mais
help-three-text = Não precisa de robô. Em Regras da casa, vale qualquer mistura, de dois a dez.

help-truth = A verdade sai de graça
help-truth-text = Uma jogada verdadeira não tem risco, e quem duvidar leva o monte.
help-spare = Minta com o que não vai usar
help-spare-text = Calcule os valores das suas próximas jogadas. Blefe com as cartas que demoram mais a chegar.
help-strays = Minta com as avulsas
help-strays-text = { $suits ->
    [yes] Abra com o naipe que você mais tem e blefe com o que menos tem.
   *[no] Guarde pares e trincas para dizer a verdade e blefe com as cartas soltas.
}
help-cheap = Minta enquanto sai barato
help-cheap-text = Levar um monte de duas é um arranhão. Um de vinte custa a partida.
help-evidence = Sua mão é uma prova
help-evidence-text = { $wild ->
    [0] Há { $copies } cartas de cada valor.
   *[other] Há { $copies } cartas de cada valor, mais { WILDCARDS($wild) }.
} Se as declaradas e as suas somarem mais que isso, duvide.
help-evidence-suits = { $wild ->
    [0] Há { $copies } cartas de cada naipe.
   *[other] Há { $copies } cartas de cada naipe, mais { WILDCARDS($wild) }.
} Quanto mais perto disso chegarem as declaradas na rodada e as suas, mais provável é o blefe.
help-save-joker = Guarde um curinga
help-save-joker-text = { $suits ->
    [yes] Com ele, sua última jogada é verdadeira, seja qual for o naipe.
   *[no] Com ele, sua última jogada é verdadeira, seja qual for o valor.
}
help-no-set = Ninguém tem um grupo completo
help-no-set-text = Ele teria sido descartado, então declarar { $copies } é sempre blefe.
help-follow = Veja para onde as cartas vão
help-follow-text = As cartas viradas num “duvido” estão agora com quem pegou o monte.
help-doubt = Duvide de toda última jogada
help-doubt-text = Se você deixar passar, a pessoa bate, então há pouco a perder.
help-ending = Planeje um final honesto
help-ending-text = Vão duvidar da sua última jogada. Guarde uma carta verdadeira para ela.
help-single = Desconfie da carta sozinha
help-single-text = Quem não tem o que jogar costuma arriscar só uma. Declarações maiores são verdade com mais frequência.

help-late = Duvidar tarde demais
help-late-text = Só dá para duvidar da jogada mais recente. Depois que o jogo segue, já era.
help-track = { $suits ->
    [yes] Esquecer o naipe da vez
   *[no] Perder a conta dos valores
}
help-track-text = { $suits ->
    [yes] Olhe o naipe aceso antes de escolher: ele pode mudar a cada rodada.
   *[no] Olhe o valor aceso antes de escolher, para não jogar fora a carta de que vai precisar.
}
help-lying = Mentir toda vez
help-lying-text = As pessoas percebem, e os níveis mais fortes também. Misture bastante verdade.
help-stakes = Esquecer o que está em jogo
help-stakes-text = Quem se dá mal no “duvido” leva o monte inteiro, e não só as cartas da jogada.

help-which = Jogo
help-your-rules = Suas regras
help-lives-lead = Este é o Vidas: cinco cartas, um valor e uma vida a menos a cada “duvido”. Vence quem sobrar com vida.
help-lives-proof-text = A carta vira: é { THECARD($card) }! { $player } perde uma vida, e as cartas são dadas de novo. Se fosse verdade, a vida perdida seria sua.
help-lives-last-text = Jogue suas últimas cartas sem que duvidem, e você fica a salvo até a próxima rodada. Mas, se só mais uma pessoa tiver cartas, ela tem que duvidar, então é bom que sejam verdadeiras.
help-lives-due-text = O valor da rodada fica abaixo do monte. Suas cartas desse valor e os curingas ganham um contorno amarelo.
help-lives-hearts = Corações
help-lives-hearts-text = São as vidas que restam a cada lugar. Se perder a última, você assiste ao resto, ou pula para o fim se só sobrarem robôs.
help-lives-answer = Duvide ou jogue
help-lives-answer-text = Você só julga a jogada anterior à sua, e sem relógio. Aperte “{ $call }”, ou escolha suas cartas e jogue, deixando passar.
help-lives-together = Com amigos
help-lives-together-text = Escolha “{ start-device }” e aperte “{ start-quick }”, ou escolha { preset-lives } nas regras da casa de uma sala.
help-lives-players-text = De dois a dez. O baralho cresce com a mesa.
help-lives-count = Conte as cartas verdadeiras
help-lives-count-text = Só { $count } cartas valem, contando os curingas, e algumas podem não ter sido dadas. Quanto mais delas você tiver, mais provável é o blefe.
help-lives-early = Minta no começo, não no fim
help-lives-early-text = É difícil duvidar da primeira jogada; da última, é o mais comum.
help-lives-add = Some as declarações
help-lives-add-text = Se a mesa declarou mais cartas verdadeiras do que pode haver, alguém mentiu. Não necessariamente quem jogou antes de você.
help-lives-stuck = Sem carta que valha, pense em duvidar
help-lives-stuck-text = Sua jogada também arriscaria uma vida. Fique com o risco menor.
help-lives-spend = Gastar todas as verdadeiras de uma vez
help-lives-spend-text = Aí só sobram blefes, e quem vem depois pode adivinhar.
help-lives-hunch = Duvidar no palpite
help-lives-hunch-text = Duvidar errado custa o mesmo que um blefe descoberto. Com uma jogada segura na mão, deixe o risco para os outros.
help-lives-slow = Sobrar com cartas
help-lives-slow-text = A última pessoa com cartas tem que duvidar, até do que com certeza é verdade.

help-bs = É o mesmo jogo que Desconfio ou Mentira?
help-bs-text = Sim, o nome muda de mesa para mesa. Em inglês, é Cheat, BS ou I Doubt It. Em Regras da casa, você escolhe o grito.
help-cards = Quantas cartas posso jogar?
help-cards-any = Quantas quiser, nestas regras.
help-cards-most = { $most ->
    [1] Exatamente uma, nestas regras.
   *[other] De uma a { WORD($most) }, nestas regras.
}
help-cards-sneaky = { $most ->
    [1] Você declara exatamente uma e pode esconder até duas a mais.
   *[other] Você declara até { WORD($most) } e pode esconder até duas a mais.
}
help-pass = Posso passar?
help-pass-yes = Sim, nestas regras. No jogo clássico não vale passar.
help-pass-no = Nestas regras, não: sem a carta certa, você blefa.
help-pass-allow = Dá para permitir em Regras da casa.
help-players = Quantas pessoas podem jogar?
help-players-text = De duas a dez. Com um baralho, o ideal são três ou quatro; a partir de cinco, use dois. A dois, deixe algumas cartas de fora.
help-share = Dá para jogar a dois em um celular?
help-share-text = Sim: escolha “{ start-device }”. As cartas ficam cobertas até cada pessoa pedir para ver as suas, e todas têm o próprio botão de duvidar.

## A room: coming in

room-finding = Procurando a sala…
room-not-found = Sala não encontrada
room-unreachable = Não dá para acessar a sala
room-tab = Sala { $code }
room-invited-by = { $host } chamou você para jogar { app-name }
room-invited = Vem jogar { app-name }
room-so-far = { $count ->
    [0] Sala { $code } · ninguém ainda
    [one] Sala { $code } · { $count } pessoa até agora
   *[other] Sala { $code } · { $count } pessoas até agora
}
room-join = Entrar
room-join-locked = Esta sala está trancada. Peça a quem lidera para destrancar e depois entre.
room-join-playing = Há uma partida em andamento: você pode assistir e jogar a próxima. Se estava nela em outro navegador, entre e peça seu lugar em { room-people }.
room-back = Voltar à sala
room-go = Ir para a sala
room-moving-seat = Trazendo seu lugar para cá…
room-seat-not-moved = Seu lugar não foi transferido

## A room: the lobby

room-title = A sala
room-title-yours = Sua sala
room-last-result = Último resultado
room-invitation = Convite
room-invite = Convidar alguém
room-ways-in = Escaneie, envie o link ou digite o código em { $address }.
room-qr = QR code do link da sala
room-link = Link da sala
room-is-locked = A sala está trancada: ninguém mais entra.
room-only-here = Só este computador acessa a sala. Para celulares na sua rede, reinicie com { $make } ou { $serve }. A sala continuará aqui.
room-next-game = Próxima partida
room-reconnecting = A conexão caiu. Reconectando.
room-waiting-for-deal = Esperando { $host } dar as cartas
room-ready = Bora!
room-ready-nobody = Ninguém disse “{ room-ready }” ainda
room-ready-all = Todo mundo confirmou
room-ready-count = { $count ->
    [one] { $count } de { $guests } confirmou
   *[other] { $count } de { $guests } confirmaram
}
room-ready-names = { room-ready-count }: { JOIN($names, ", ") }
room-sit = Jogar a próxima partida
room-sit-hint = Desligue para só assistir.
room-move = Transferir lugar
room-move-text = Abra este link em outro navegador, e seu lugar e seu placar vão para lá.
room-move-link = Seu link privado
room-move-warning = Só funciona uma vez. Não mostre a ninguém: quem abrir fica com as suas cartas.
room-move-no-link = Não há link disponível agora.
room-table-full = Os { $count } lugares estão ocupados. Você assiste até vagar um.

## A room: the list of people, and the notes under their names

room-people = Pessoas
room-people-and-rules = Pessoas e regras
room-open-seat = Lugar livre
room-open-seat-note = Se ninguém vier: robô { $level }
room-computer = Robô
room-has-left = Saiu
room-host = Líder
room-watching = Assistindo
room-watching-full = Assistindo: mesa cheia
room-plays-next = Joga a próxima
room-asking = Pedindo um lugar
room-changed-browser = Trocou de navegador
room-wins = { $count ->
    [0] { $number } vitórias
    [one] { $number } vitória
   *[other] { $number } vitórias
}
room-screen = { $number ->
    [1] Telão
   *[other] Telão { $number }
}
room-screen-on = Mostrando a mesa
room-screen-off = Desligado

## A room: the host

room-lock = Trancar sala
room-lock-hint = Ninguém mais entra.
room-add-computer = Adicionar um robô
room-level-of = Nível de { $name }
room-two-seats = Só dois lugares
room-two-seats-hint = Deixa o terceiro lugar vazio.
room-remove = Remover
room-remove-title = Remover esta pessoa?
room-remove-text = { $name } terá que sair da sala.
room-remove-player = { $name } terá que sair da sala, e um robô assumirá as cartas.
room-remove-advice = Ative { room-lock } para que não entre de novo.
room-order = Ordem na mesa
room-order-text = A vez segue a lista. Ponha as pessoas na ordem em que estão sentadas.
room-order-up = Subir { $name }
room-order-down = Descer { $name }
room-order-moved = { $name }: lugar { $number } de { $count }
room-order-now = { JOIN($names, ", ") }
room-order-shuffle = Sortear
room-rules-unchanged = Nada mudou.
room-host-lost = Você não é mais líder da sala.
room-rules-kept = Suas regras ficam guardadas para a próxima sala.
room-rules-in-force = Suas regras estão valendo.
room-host-idle = Quem lidera não responde. { room-new-host }
room-host-away = Quem lidera está ausente. { room-new-host }
room-new-host = Troca de líder em { $time }
room-still-there = Ainda está aí?
room-stay-host = Estou aqui
room-paused-by = { CAP($name) } pausou
room-waiting-for-players = Esperando os jogadores

## A room: asking for one's seat from another browser

request-joined-before = Já entrou por outro navegador?
request-ask = Sou eu
request-ask-for = { request-ask }: { $owner }
request-asked = Pedido
request-asked-for = { request-asked }: { $owner }
request-allow = Permitir
request-refuse = Recusar
request-to-owner = { $asker } diz que é você e pede o seu lugar.
request-to-approver = { $asker } diz que é { $owner } e pede esse lugar.
request-to-approver-at-deal = { $asker } diz que é { $owner } e pede esse lugar a partir da próxima partida.
request-host = quem lidera a sala
request-player = alguém da mesa
request-another-player = mais alguém da mesa
request-needs-owner = { CAP($asker) } pede o lugar de { $owner }. É preciso aceitar no navegador antigo.
request-needs-approval = { CAP($asker) } pede o lugar de { $owner }. Quem pode aprovar: o navegador antigo, ou { $approvers }.
request-moves-in = O lugar de { $owner } passa para { $asker } em { $time }, a menos que o navegador antigo recuse.
request-at-deal = O lugar de { $owner } passa para { $asker } na próxima partida.
request-at-deal-if = O lugar de { $owner } passa para { $asker } na próxima partida, se { $approvers } concordar.
request-at-deal-unless = O lugar de { $owner } passa para { $asker } na próxima partida, a menos que o navegador antigo recuse em { $time }.

## A room: news and reactions

news-joined = { $name } entrou.
news-left = { $name } saiu.
news-hints-on = { CAP($name) } agora tem dicas.
news-hints-off = { CAP($name) } não tem mais dicas.
news-seat-moved = O lugar de { $name } foi para outro navegador.
news-seat-back = Você recuperou seu lugar.
news-seat-refused = Você não recebeu esse lugar.
news-host = Agora { $name } lidera a sala.
news-resumed = { CAP($name) } retomou a partida.
news-locked = A sala está trancada.
news-unlocked = A sala está aberta de novo.
news-options = { CAP($name) } mudou as opções da mesa.
news-rules = Novas regras: { $rules }.

reaction-menu = Reagir
reaction-mute = Silenciar reações
reaction-list = Reações
reaction-spoken = { $name }: { $reaction }
reaction-laugh = Haha!
reaction-shock = Não creio!
reaction-suspicious = Hum…
reaction-applause = Mandou bem
reaction-hurry = Anda logo
reaction-good-game = Bom jogo

## Play now: a public table, with whoever is online

now-finding = Procurando um lugar…
now-no-seat = Sem lugar agora
now-waiting = Esperando jogadores
now-your-name = Você joga como { $name }.
now-deal-in = { $seconds ->
    [0] Começa em 0 segundos
    [one] Começa em { $seconds } segundo
   *[other] Começa em { $seconds } segundos
}
now-next-game-in = { $seconds ->
    [0] Próxima partida em 0 segundos
    [one] Próxima partida em { $seconds } segundo
   *[other] Próxima partida em { $seconds } segundos
}
now-people = { $count ->
    [one] Por enquanto, só você está aqui.
   *[other] Há { $count } pessoas aqui.
}
now-computers-fill = Robôs ocupam os lugares vazios.
now-seats = Lugares
now-switch-to-classic = Trocar para o jogo clássico
now-switch-to-lives = Trocar para Vidas
now-still-there = Ainda está aí? Avise, ou a próxima partida começa sem você.

## The names that people are given at a public table

nickname-badger = Tatu Valente
nickname-bear = Urso Grandão
nickname-beaver = Capivara Zen
nickname-camel = Camelo Calmo
nickname-crab = Siri Maneiro
nickname-dolphin = Boto Risonho
nickname-falcon = Falcão Veloz
nickname-fox = Raposa Astuta
nickname-frog = Sapo Alegre
nickname-gecko = Calango Miúdo
nickname-hare = Lebre Ligeira
nickname-hedgehog = Ouriço Tímido
nickname-koala = Coala Gentil
nickname-lion = Leão Nobre
nickname-llama = Lhama Sortuda
nickname-lynx = Onça Atenta
nickname-moose = Alce Forte
nickname-otter = Lontra Feliz
nickname-owl = Coruja Sábia
nickname-panda = Panda Soneca
nickname-penguin = Pinguim Chique
nickname-seal = Foca Festeira
nickname-tiger = Tigre Audaz
nickname-zebra = Zebra Sapeca

## The big screen

tv-show = Mostrar na TV
tv-show-text = No navegador da TV, ou de um notebook ligado a ela, acesse { $address } e digite { $code }. Aparece a mesa, sem a mão de ninguém.
tv-show-locked = A sala está trancada, então nenhuma tela nova pode entrar.
tv-show-link = Link do telão
tv-show-here = Abrir em nova aba
tv-entry-tab = Telão
tv-entry-title = { app-name } no telão
tv-entry-text = Esta tela mostra a mesa. As cartas de cada pessoa ficam no celular dela.
tv-entry-empty = Digite as seis letras e números que aparecem para quem lidera a sala.
tv-entry-keys = Letras e números
tv-entry-delete = Apagar
tv-entry-show = Mostrar sala
tv-entry-new = Sem código? Abra uma sala
tv-cannot-show = Não dá para mostrar essa sala
tv-not-in-room = Esta tela não está na sala
tv-another-room = Mostrar outra sala
tv-tab = Sala { $code } no telão
tv-reconnecting = A conexão caiu. Reconectando…
tv-sound-on = Ligar o som
tv-full-screen = Tela cheia
tv-only-here = Só este computador acessa a sala. Para celulares, reinicie com { $make } ou { $serve }.
tv-locked = A sala está trancada
tv-scan = Escaneie ou acesse
tv-go = Acesse
tv-join-at = Entre em { $address }
tv-first-is-host = Quem entrar primeiro lidera
tv-watching = Assistindo: { JOIN($names, ", ") }
tv-open = Livre
tv-anyone = Alguém duvida?
tv-will-call = { $player } vai duvidar?
tv-seconds-left = Segundos para duvidar
tv-calls =
    duvida de
    { CLAIM($rank, $count) }
tv-believes =
    acredita em
    { CLAIM($rank, $count) }
tv-cards-taken = +{ $count }
tv-earlier-wins = Vitórias anteriores: { JOIN($scores, ", ") }
tv-score = { $name } { $wins }
tv-moments = Melhores momentos

## The review's page

review-game = Partida { $number }
review-game-choice = Partida, de { $count }
review-file-text = Veja uma partida terminada com todas as cartas à mostra. Escolha o registro ou solte-o aqui.
review-file-choose = Escolher arquivo
review-file-busy = Virando as cartas…
review-file-advice = Toda análise oferece o registro em “{ button-share }”. O que você jogou neste navegador está em { $link }.
review-loading = Virando as cartas
review-missing = Partida não encontrada
review-refused = Sem análise
review-download = Baixar o registro
review-share = Enviar esta partida
review-share-link = Link desta análise
review-share-anyone = Qualquer pessoa com o link pode ver esta análise. Ele não dá lugar na sua mesa a ninguém.
review-share-too-long = Esta partida é longa demais para um link. Para mostrar a alguém, envie o registro.
review-share-only-here = Este link só funciona neste computador. Para mostrar a alguém, envie o registro.
review-share-spoils = Isto mostra as cartas de hoje. Em { $link } há uma frase para enviar sem spoiler.
review-next-dealt = A próxima partida já começou.
review-back-to-room = Voltar à sala
review-play = Jogar { app-name }
review-play-deal = Jogar esta mão
review-play-deal-note = { WHO($player) ->
    [you] Com as suas cartas. Não conta.
   *[other] Com as cartas de { $player }. Não conta.
}

## The review: stepping through the game

replay-table = A partida, com as cartas à mostra
replay-timeline = Linha do tempo
replay-step = Este passo
replay-advice = Avance, deslize ou arraste a linha do tempo.
replay-deal = O início
replay-turn = Lance { $number }
replay-turn-of = Lance { $number } de { $count }
replay-turn-short = { $number }/{ $count }
replay-back = Voltar
replay-on = Avançar
replay-play = Reproduzir
replay-next-bluff = Próximo blefe
replay-next-highlight = Próximo destaque
replay-short-bluff = Blefe
replay-short-highlight = Destaque
replay-shortcut = { $label } ({ $key })
replay-no-cards = Sem cartas
replay-cards = { JOIN($claims, ", ") }
replay-took = { CAP($player) } pegou { $cards }
replay-deal-of = Rodada { $number } de { $count }
replay-chapter = Rodada { $number }: { RANKS($rank) }
replay-lost-life = { CAP($player) } perdeu uma vida
replay-set-aside = De fora

mark-true = Verdade
mark-bluff = Blefe colou
mark-caught = Blefe pego
mark-wrong-call = Duvidou errado
mark-right-call = Duvidou certo
mark-wrong-belief = Caiu no blefe
mark-right-belief = Acreditou certo
mark-pass = Passou

## The review: the panels beside the game

panel-highlights = Destaques
panel-figures = Números
panel-computers = Robôs

findings-coach = O treinador
findings-coach-to = O treinador, para { $player }
findings-coach-count = { $count ->
    [0] O treinador não tem comentários
    [one] O treinador tem { $count } comentário
   *[other] O treinador tem { $count } comentários
}
findings-note = Treinador: { $title }
findings-note-to = Treinador, para { $player }: { $title }
findings-better = Melhor: { $move }
findings-judged = Só conta o que você podia saber na hora.
findings-no-fault = Nada a corrigir, pelo que você podia saber na hora.
findings-finish-title-lost = Dava para bater
findings-finish-title-quicker = Um final mais rápido
findings-finish-title-true = Um final sem blefe
findings-finish-ahead = Você podia ter batido sem mentir no lance { $turn }, antes de { $player }.
findings-finish-not-last = Você podia ter batido sem mentir no lance { $turn } e escapado da lanterna.
findings-finish-quicker = Você podia ter batido sem mentir no lance { $turn }, em vez do { $real }.
findings-finish-true = Você podia ter batido no lance { $turn } com uma jogada verdadeira, em vez de um blefe.
findings-finish-needs = { $count ->
    [0] Nem precisava blefar: bastava não pegar nenhum monte no caminho.
    [one] Bastava um blefe colar e você não pegar nenhum monte no caminho.
   *[other] Bastava { MASC($count) } blefes colarem e você não pegar nenhum monte no caminho.
}
findings-finish-line = Lance a lance
findings-finish-bluff = Blefe
findings-finish-try = Tentar daqui
findings-finish-practice = Treino. Não conta.
findings-deals = Rodadas
findings-deals-key = Cada uma leva o símbolo de quem perdeu uma vida nela.
findings-moments = Momentos
findings-no-moments = Uma partida honesta, sem nada a confessar.
findings-noticed = O que o Mestre notou
findings-noticed-from = { $games ->
    [1] Pelo que todos viram nesta partida, fora as últimas jogadas.
   *[other] Pelo que todos viram nas últimas { $games } partidas, fora as últimas jogadas.
}

findings-decisions = Na cabeça dos robôs
findings-no-peeking = Um robô nunca espia. Ele só sabe o que viu do próprio lugar.
findings-no-decisions = Nenhum robô decidiu nada aqui. Avance para ver o que um deles sabia e por que agiu.
findings-knows = Sabe
findings-why = Por quê
findings-no-reason = O registro não diz.
findings-odds = Chances

figure-title = Quem mentiu
figure-plays = Jogadas
figure-plays-true = { $count ->
    [0] { $number } verdades
    [one] { $number } verdade
   *[other] { $number } verdades
}
figure-plays-bluff = { $count ->
    [0] { $number } colaram
    [one] { $number } colou
   *[other] { $number } colaram
}
figure-plays-caught = { $count ->
    [0] { $number } flagras
    [one] { $number } flagra
   *[other] { $number } flagras
}
figure-none = Nada
figure-unforced = Blefes por opção
figure-beliefs-right = Acreditou certo
figure-passes = Passou a vez
figure-missed = Blefes em que caiu
figure-left-holding = Sobrou com cartas
figure-picked-up = Cartas que pegou

## Seats' names, and the call words

colour-orange = Laranja
colour-purple = Roxo
colour-green = Verde
colour-blue = Azul
colour-red = Vermelho
colour-teal = Turquesa
colour-pink = Rosa
colour-yellow = Amarelo
colour-brown = Marrom
colour-grey = Cinza
seat-you = Você
seat-quoted = “{ $name }”
seat-numbered = { $name } { $number }

call-cheat = Duvido!
call-bs = Mentira!
call-i-doubt-it = Desconfio!

## The levels

level-easy = Fácil
level-easy-summary = Não lembra de nada e duvida à toa.
level-medium = Médio
level-medium-summary = Duvida por palpite e planeja o final.
level-hard = Difícil
level-hard-summary = Lembra o que jogou e mistura cartas falsas.
level-expert = Craque
level-expert-summary = Acompanha toda carta que viu e pesa cada risco.
level-master = Mestre
level-master-summary = Aprendeu sozinho, em milhões de partidas.
level-own-summary = Seu próprio robô.

## The regulars: storybook figures

regular-thimble = Dedal
regular-thimble-summary = O menor pajem do castelo.
regular-clover = Amora
regular-clover-summary = Uma pastorinha que aprendeu a jogar com seus gansos.
regular-dumpling = Bolinho
regular-dumpling-summary = Um padeiro que suja as cartas de farinha.
regular-marigold = Margarida
regular-marigold-summary = Uma jardineira com sementes em todos os bolsos.
regular-turnip = Rabanete
regular-turnip-summary = Um cavaleiro que ainda procura seu cavalo.
regular-tumble = Pirueta
regular-tumble-summary = Uma boba da corte que embaralha plantando bananeira.
regular-barnacle = Marola
regular-barnacle-summary = Uma capitã que já jogou em todos os portos.
regular-velvet = Veludo
regular-velvet-summary = Um duque com um chapéu para cada dia.
regular-nettle = Urtiga
regular-nettle-summary = Uma bruxa que faz o melhor chá do bosque.
regular-quill = Tinteiro
regular-quill-summary = Um mago que já leu todos os livros da sua torre.
regular-juniper = Magnólia
regular-juniper-summary = Uma rainha que ganhou a coroa no baralho.
regular-hawthorn = Carvalho
regular-hawthorn-summary = Um velho rei que já viu todos os truques.

regulars-title = Personagens
regulars-of-level = Personagens: { $level }
regulars-plays-as = Joga no nível { $level }, mas tem uma mania.
regulars-tell-glance = { $player } olha para o lado.
regulars-tell-grin = { $player } sorri.

## What the regulars say, in a small bubble

remark-thimble-hello = Posso jogar também?
remark-thimble-catches = Consegui! Consegui!
remark-thimble-caught = Opa! Não conta pro rei.
remark-thimble-wrong = Ih! Desculpa.
remark-thimble-wins = Eu? Ganhei mesmo?
remark-thimble-loses = Vamos jogar de novo?
remark-clover-hello = Os gansos mandam um oi!
remark-clover-catches = Quá! Te peguei!
remark-clover-caught = Ai, que pena!
remark-clover-wrong = Paguei o pato.
remark-clover-wins = Vou contar pros gansos!
remark-clover-loses = Vou voltar pra lagoa.
remark-dumpling-hello = Pão quentinho pra todos!
remark-dumpling-catches = Com a mão na massa!
remark-dumpling-caught = Ih, o bolo solou.
remark-dumpling-wrong = Errei a receita!
remark-dumpling-wins = Mamão com açúcar!
remark-dumpling-loses = Você merece um sonho.
remark-marigold-hello = Que dia lindo, gente.
remark-marigold-catches = Olha a erva daninha!
remark-marigold-caught = Ah, desenterrou essa.
remark-marigold-wrong = Engano meu, meu bem.
remark-marigold-wins = Tudo são flores!
remark-marigold-loses = Outra primavera virá.
remark-turnip-hello = Alguém viu meu cavalo?
remark-turnip-catches = Alto lá! Peguei você!
remark-turnip-caught = Bem na armadura!
remark-turnip-wrong = Minha viseira caiu.
remark-turnip-wins = Vitória! Hurra!
remark-turnip-loses = Que nobre combate!
remark-tumble-hello = Que comece o espetáculo!
remark-tumble-catches = Tcharã! Descobri!
remark-tumble-caught = Ouviu meus guizos!
remark-tumble-wrong = Fiz papel de boba!
remark-tumble-wins = Obrigada, obrigada!
remark-tumble-loses = Bravo! Bis!
remark-barnacle-hello = Todos a bordo!
remark-barnacle-catches = Caiu na rede, é peixe!
remark-barnacle-caught = Com mil trovões, afundei!
remark-barnacle-wrong = Saí da rota!
remark-barnacle-wins = Terra à vista!
remark-barnacle-loses = Navegou bem, camarada.
remark-velvet-hello = Gostou do meu chapéu?
remark-velvet-catches = Ora, ora, que feio.
remark-velvet-caught = Que constrangedor.
remark-velvet-wrong = Mil perdões.
remark-velvet-wins = Venci com elegância!
remark-velvet-loses = É de tirar o chapéu.
remark-nettle-hello = Alguém quer chá?
remark-nettle-catches = Li nas folhas de chá!
remark-nettle-caught = Sapos e cogumelos!
remark-nettle-wrong = Bolas. Feitiço errado.
remark-nettle-wins = Num passe de mágica!
remark-nettle-loses = Vou pôr a água no fogo.
remark-quill-hello = Deixe-me marcar a página.
remark-quill-catches = Bem como diz o livro!
remark-quill-caught = Pelas minhas barbas!
remark-quill-wrong = Hum. Erro de impressão.
remark-quill-wins = E fim da história.
remark-quill-loses = Preciso anotar isso.
remark-juniper-hello = Queiram sentar-se.
remark-juniper-catches = Bela tentativa, meu bem.
remark-juniper-caught = Nem um pio para a corte.
remark-juniper-wrong = Até rainha tropeça.
remark-juniper-wins = A coroa fica comigo.
remark-juniper-loses = Um jogo majestoso!
remark-hawthorn-hello = Ah, que boa companhia.
remark-hawthorn-catches = Esse truque é velho.
remark-hawthorn-caught = Ho, ho! Olho vivo.
remark-hawthorn-wrong = Ora, quem diria!
remark-hawthorn-wins = Nada mal pra minha idade.
remark-hawthorn-loses = Vivendo e aprendendo.

## Phrases for reasons, hints and the review

count-in-words = { WORD($count) }
WILDCARDS = { $count ->
    [0] nenhum curinga
    [one] um curinga
   *[other] { MASC } curingas
}
# After "não tem", where a bare digit would read as a count
NONEOF = { $rank ->
    [two] nenhum 2
    [three] nenhum 3
    [four] nenhum 4
    [five] nenhum 5
    [six] nenhum 6
    [seven] nenhum 7
    [eight] nenhum 8
    [nine] nenhum 9
    [ten] nenhum 10
   *[other] { RANKS }
}
FALSECARDS = { $count ->
    [one] uma carta falsa
   *[other] { WORD } cartas falsas
}
TURNSAWAY = { $count ->
    [1] na sua próxima vez
   *[other] daqui a { WORD } jogadas suas
}
ITSTURN = { $count ->
    [1] na próxima vez
   *[other] daqui a { WORD } jogadas
}
PILEOF = { $count ->
    [0] monte vazio
   *[other] monte de { WORDCARDS }
}
holding = { $jokers ->
    [0] { CLAIM($rank, $count) }
   *[other] { $count ->
        [0] { WILDCARDS($jokers) }
       *[other] { CLAIM($rank, $count) } e { WILDCARDS($jokers) }
    }
}
holding-others = { $other_jokers ->
    [0] { CLAIM($rank, $others) }
   *[other] { $others ->
        [0] { WILDCARDS($other_jokers) }
       *[other] { CLAIM($rank, $others) } e { WILDCARDS($other_jokers) }
    }
}

## Why a computer player made a move

reason-true = Joga { holding } de verdade.
reason-true-safe = Joga { holding } de verdade, sem risco nenhum.
reason-pads = Esconde { FALSECARDS($false) } atrás de { holding }: acha que vale o risco.
reason-keeps-one = Blefa para guardar { CLAIM($rank, 1) }, sua única carta para bater.
reason-holds-back = Blefa no começo da rodada e guarda { KIND($rank) ->
    [suit] as cartas de
    [f] as
   *[m] os
} { RANKS($rank) } para depois.
reason-any-card = Não tem { NONEOF($rank) }, então joga qualquer carta.
reason-needs-least = Não tem { NONEOF($rank) }, então blefa com o que faz menos falta.
reason-last-card = Não tem { NONEOF($rank) } e precisa blefar com a última carta.
reason-spends-joker = Não tem { NONEOF($rank) }, então gasta um curinga e guarda outro para bater.
reason-pass = Não tem { NONEOF($rank) }, então passa.
reason-pass-safe = Não tem { NONEOF($rank) } e prefere passar a arriscar um blefe.
reason-goes-out = Bate sem mentir, com { holding }.
reason-plan-true = Diz a verdade e guarda { holding } para bater sem mentir { ITSTURN($turns) }.
reason-plan-bluff = Blefa e guarda { holding } para bater sem mentir { ITSTURN($turns) }.
reason-plan-pass = Passa e guarda { holding } para bater sem mentir { ITSTURN($turns) }.
reason-last-play = Duvida porque é uma última jogada.
reason-always-last = Sempre duvida de uma última jogada.
reason-nothing-to-lose = Teria que blefar com a última carta em seguida, então não perde nada duvidando.
reason-whim = Duvida por impulso.
reason-hunch = Duvida por palpite.
reason-caught-before = Já pegou um blefe de quem jogou, e tem um palpite.
reason-unlikely = Acha muito improvável que quem jogou tivesse { CLAIM($rank, $count) }.
reason-likely-bluff = Acha mais provável que seja blefe, e o monte é pequeno.
reason-round-overclaimed = Nesta rodada já declararam mais { KIND($rank) ->
    [suit] cartas de { RANK($rank) }
    [digit] cartas de { RANK($rank) }
   *[other] { RANKS($rank) }
} do que pode haver.
reason-counted = Contou as declarações da rodada e duvida que quem jogou tivesse { CLAIM($rank, $count) }.
reason-doubts = Duvida que quem jogou tivesse { CLAIM($rank, $count) }, a ponto de arriscar um { PILEOF($pile) }.
reason-bets-false = Não tem { NONEOF($rank) } para seguir, então aposta que é mentira.
reason-bets-true = Não tem { NONEOF($rank) } para seguir, então aposta que é verdade.
reason-believe-whim = Acredita por impulso.
reason-no-thought = Deixa passar sem pensar muito.
reason-too-little = Tem poucos indícios para se arriscar a pegar o monte.
reason-habit-lies = Podia jogar { RANKS($rank) } de verdade, mas põe uma carta falsa por mania.
reason-habit-calls = Duvida por mania.
reason-habit-trusts = Desconfia, mas deixa passar por mania.
reason-long-game = Deixa passar, para encerrar uma partida longa.
reason-lives-saves-some = Joga { holding } de verdade e guarda uma carta verdadeira para depois.
reason-lives-saves-all = Blefa agora com { FALSECARDS($false) }, para dizer a verdade depois.
reason-lives-must-bluff = Não tem { NONEOF($rank) } nem curingas, então blefa com { FALSECARDS($false) }.
reason-lives-no-need = Só tem cartas verdadeiras, então não precisa se arriscar a duvidar.
reason-lives-unlikely = Pelas próprias cartas, acha improvável que quem jogou tivesse { CLAIM($rank, $count) }.
reason-lives-too-little = Tem poucos indícios para arriscar uma vida.
reason-lives-call-safer = Acha que duvidar é menos arriscado do que jogar.
reason-lives-play-safer = Acha que jogar é menos arriscado do que duvidar.
reason-solved-calls = Duvida. A chance de ser blefe aqui fica perto de { $times } em 10.
reason-solved-lets-go = Deixa passar. A chance de ser blefe aqui fica perto de { $times } em 10.
reason-habits-calls = Duvida. Pelas manias de quem jogou, a chance de ser blefe fica perto de { $times } em 10.
reason-habits-lets-go = Deixa passar. Pelas manias de quem jogou, a chance de ser blefe fica perto de { $times } em 10.
reason-forfeited = O nível Médio fez esta jogada, pois o robô foi desclassificado.

reason-proof-pack = Só há { holding } no jogo.
reason-proof-sets = Quem tivesse { CLAIM($rank, $claimed) } já teria descartado, então não pode ser verdade.
reason-proof-hand = Tem { holding }, então não pode haver mais { NUM($rank, $claimed) }.
reason-proof-pile = Pôs { holding } no monte, então não pode haver mais { NUM($rank, $claimed) }.
reason-proof-hand-pile = { $wild ->
    [yes] Tem { holding } e pôs { holding-others } no monte, então não pode haver mais { NUM($rank, $claimed) }.
   *[no] Tem { holding } e pôs { NUM($rank, $others) } no monte, então não pode haver mais { NUM($rank, $claimed) }.
}
reason-proof-tracked = Sabe de { holding } em outros lugares, então não pode haver mais { NUM($rank, $claimed) }.

reason-true-on = Joga { CLAIM($rank, $count) } de verdade, num { PILEOF($pile) }.
reason-pads-on = Esconde { FALSECARDS($false) } atrás de { CLAIM($rank, $count) }, num { PILEOF($pile) }.
reason-keeps-back-on = Segura { KIND($rank) ->
    [suit] as cartas de
    [f] as
   *[m] os
} { RANKS($rank) } e blefa com { FALSECARDS($false) }, num { PILEOF($pile) }.
reason-bluffs-on = Não tem { NONEOF($rank) }, então blefa com { FALSECARDS($false) }, num { PILEOF($pile) }.
reason-knows-calls = Sabe que quem jogou não podia ter { CLAIM($rank, $count) }, e duvida.
reason-knows-lets-go = Sabe que quem jogou não podia ter { CLAIM($rank, $count) }, mas deixa passar.
reason-unsure-calls = Não tem como desmentir { CLAIM($rank, $count) }, mas arrisca duvidar, com { WORDCARDS($pile) } no monte.
reason-unsure-lets-go = Não tem como desmentir { CLAIM($rank, $count) } e deixa passar, com { WORDCARDS($pile) } no monte.

odds-call = Duvidar
odds-let-go = Deixar passar
odds-true = Jogar { CLAIM($rank, $count) } de verdade
odds-false = Jogar { FALSECARDS($false) }
odds-mixed = Jogar { CLAIM($rank, $count) } e { FALSECARDS($false) }

## Hints: a move, and then why

hint-move-true = Jogue { CLAIM($rank, $count) } de verdade.
hint-move-play = Jogue { $cards }, declarando { CLAIM($rank, $count) }.
hint-move-lead = { $wild ->
    [yes] Abra com um curinga valendo { RANK($rank) }.
   *[no] Abra com { THECARD($card) }.
}
hint-move-pass = Passe.
hint-move-call = Duvide.
hint-move-believe = Acredite.
hint-move-let-go = Deixe passar.

hint-believe-known = Você sabe que quem jogou tinha { CLAIM($rank, $known) } e, se for verdade, o monte sai do jogo.
hint-believe-possible = Nada do que você viu desmente { CLAIM($rank, $count) } e, se for verdade, o monte sai do jogo.
hint-let-go-known = Você sabe que quem jogou tinha { CLAIM($rank, $known) }, e duvidar errado custaria { WORDCARDS($pile) }.
hint-let-go-possible = Nada do que você viu desmente { CLAIM($rank, $count) }, e duvidar errado custaria { WORDCARDS($pile) }.
hint-last-wins = É a última jogada: se ninguém duvidar, quem jogou vence, com ou sem blefe.
hint-last-out = É a última jogada: se ninguém duvidar, quem jogou bate, com ou sem blefe.
hint-needs-every = Só é verdade se quem jogou tinha { KIND($rank) ->
    [suit] todas as cartas de
    [f] todas as
   *[m] todos os
} { RANKS($rank) } { $wild ->
    [yes] e todos os curingas que
   *[no] que
} você ainda não localizou.
hint-round-over-claimed = Os outros declararam { CLAIM($rank, $count) } nesta rodada e { $most ->
    [0] não podiam ter nenhuma dessas cartas
   *[other] podiam ter no máximo { NUM($rank, $most) }
}, então alguém mentiu.
hint-nearly-out = Quem jogou só tem { WORDCARDS($count) }: é hora de impedir que bata.
hint-you-hold = Você tem { CLAIM($rank, $count) }, então sobra menos para os outros.
hint-you-need = Você vai precisar { KIND($rank) ->
    [digit] do
   *[other] de
} { RANKS($rank) } { TURNSAWAY($turns) } e não tem, então até errar ajuda.
hint-gamble = Não há prova, então é uma aposta.
hint-call-cost = Duvidar errado custaria { hint-stake }.
hint-call-cost-useful = Duvidar errado custaria { hint-stake }, e isso até ajuda: com grupos completos, você joga sem mentir e descobre blefes.
hint-stake = { $small ->
    [yes] só { WORDCARDS($stake) }
   *[no] { WORDCARDS($stake) }
}

hint-proof-pack = Só há { holding } no jogo, então não podem ser { NUM($rank, $claimed) }.
hint-proof-sets = { reason-proof-sets }
hint-proof-hand = Você tem { holding }, então não pode haver mais { NUM($rank, $claimed) }.
hint-proof-pile = Você pôs { holding } no monte, então não pode haver mais { NUM($rank, $claimed) }.
hint-proof-tracked = Você sabe de { holding } em outros lugares, então não pode haver mais { NUM($rank, $claimed) }.
hint-proof-hand-pile = { $wild ->
    [yes] Você tem { holding } e pôs { holding-others } no monte, então não pode haver mais { NUM($rank, $claimed) }.
   *[no] Você tem { holding } e pôs { NUM($rank, $others) } no monte, então não pode haver mais { NUM($rank, $claimed) }.
}
hint-proof-hand-tracked = { $wild ->
    [yes] Você tem { holding } e sabe de { holding-others } em outros lugares, então não pode haver mais { NUM($rank, $claimed) }.
   *[no] Você tem { holding } e sabe de { NUM($rank, $others) } em outro lugar, então não pode haver mais { NUM($rank, $claimed) }.
}

hint-lives-odds = { $times ->
    [0] Aqui quase nunca é blefe.
    [10] Aqui quase sempre é blefe.
    [one] A chance de ser blefe aqui é de só { $times } em 10.
   *[other] A chance de ser blefe aqui é de { $times } em 10.
}
hint-lives-count = Os outros declararam { CLAIM($rank, $claimed) }, e você só não recebeu { WORD($most) } das cartas verdadeiras.
hint-lives-bluff-next = { $despite ->
    [yes] Mas você teria que blefar em seguida, o que não é mais seguro.
   *[no] Se deixar passar, você terá que blefar em seguida.
}
hint-lives-truth-next = { $despite ->
    [yes] Mas seguir é ainda mais seguro, pois você tem uma carta verdadeira.
   *[no] Você tem uma carta verdadeira para jogar em seguida.
}
hint-lives-last-bluff = { $called ->
    [yes] Aqui vão duvidar da última jogada, mas você não tem nada melhor.
   *[no] Se ninguém duvidar, você fica a salvo nesta rodada.
}
hint-lives-safe = Assim você esvazia a mão sem mentir e fica a salvo nesta rodada.
hint-lives-true = Quem duvidar perde uma vida.
hint-lives-keep = { $count ->
    [one] Você arrisca uma vida agora e guarda uma carta verdadeira para depois, quando os outros desconfiam mais.
   *[other] Você arrisca uma vida agora e guarda { WORD($count) } cartas verdadeiras para depois, quando os outros desconfiam mais.
}
hint-lives-shed = Você arrisca uma vida, mas fica mais perto de se salvar.
hint-lives-forced = Você não tem { NONEOF($rank) } nem curingas, então precisa blefar.

hint-pass-for-later = Suas cartas vão render mais depois.
hint-pass-not-bluff = Você teria que blefar, com { WORDCARDS($stake) } em jogo.
hint-false-finish = Não há carta verdadeira para jogar, então torça para ninguém duvidar.
hint-true-finish = Assim você esvazia a mão, e contra a verdade não adianta duvidar.
hint-true = Quem duvidar pega o monte.
hint-lead = { $count ->
    [0] Ninguém pode duvidar da abertura, então você se livra desta carta sem risco.
   *[other] Ninguém pode duvidar da abertura, e você ainda fica com { CLAIM($rank, $count) } para continuar.
}
hint-keep-finish = Guarde { holding } para bater sem mentir { TURNSAWAY($turns) }.
hint-keep-joker = Guarde um curinga para a última jogada: com ele, ela é sempre verdadeira.

hint-bluff-cover-not-due = Cartas verdadeiras servem de disfarce para as falsas, e você só vai precisar { hint-spare } { TURNSAWAY($turns) }.
hint-bluff-cover-stray = Cartas verdadeiras servem de disfarce para as falsas, e uma carta avulsa é a mais difícil de jogar sem mentir.
hint-bluff-cover-cost = Cartas verdadeiras servem de disfarce para as falsas, e um flagra custaria { hint-stake }.
hint-bluff-wait-not-due = { KIND($rank) ->
    [suit] Suas cartas de
    [f] Suas
   *[m] Seus
} { RANKS($rank) } podem esperar, e você só vai precisar { hint-spare } { TURNSAWAY($turns) }.
hint-bluff-wait-stray = { KIND($rank) ->
    [suit] Suas cartas de
    [f] Suas
   *[m] Seus
} { RANKS($rank) } podem esperar, e uma carta avulsa é a mais difícil de jogar sem mentir.
hint-bluff-wait-cost = { KIND($rank) ->
    [suit] Suas cartas de
    [f] Suas
   *[m] Seus
} { RANKS($rank) } podem esperar, e um flagra custaria { hint-stake }.
hint-bluff-none-not-due = Você não tem { NONEOF($rank) } e só vai precisar { hint-spare } { TURNSAWAY($turns) }.
hint-bluff-none-stray = Você não tem { NONEOF($rank) }, e uma carta avulsa é a mais difícil de jogar sem mentir.
hint-bluff-none-cost = Você não tem { NONEOF($rank) }, e um flagra custaria { hint-stake }.
hint-spare = { $several ->
    [yes] desses valores
   *[no] { KIND($spare) ->
        [digit] do
       *[other] de
    } { RANKS($spare) }
}

## The review: the result, and each step of the game

result-at-deal = { CAP($player) } venceu logo ao receber as cartas.
result-in-turns = { $turns ->
    [one] { CAP($player) } venceu em um lance.
   *[other] { CAP($player) } venceu em { MASC($turns) } lances.
}
result-ahead-of = { CAP($player) } venceu, à frente de { $others }.

step-says-pass = Passo
step-says-believe = Acredito

step-dealt = As cartas foram dadas.
step-dealt-to-start = As cartas foram dadas, e { $player } começou.
step-passed = { CAP($player) } passou.
step-all-passed = Os outros também, e o monte saiu do jogo com { WORDCARDS($pile) }.
step-passed-for-round = { CAP($player) } passou e ficou fora da rodada.
step-rest-had-passed = Todos já tinham passado, então o monte saiu do jogo com { WORDCARDS($pile) }.
step-lead = { $wild ->
    [yes] { CAP($player) } abriu com um curinga à mostra, valendo { RANK($rank) }.
   *[no] { CAP($player) } abriu com { THECARD($card) } à mostra.
}
step-true = { $last ->
    [yes] { CAP($player) } declarou { CLAIM($rank, $count) } na última jogada, e era verdade.
   *[no] { CAP($player) } declarou { CLAIM($rank, $count) }, e era verdade.
}
step-true-with-jokers = { $last ->
    [yes] { CAP($player) } declarou { CLAIM($rank, $count) } na última jogada, com { $cards }, e era verdade.
   *[no] { CAP($player) } declarou { CLAIM($rank, $count) } com { $cards }, e era verdade.
}
step-bluff = { $last ->
    [yes] { CAP($player) } declarou { CLAIM($rank, $count) } na última jogada, mas pôs { $cards }.
   *[no] { CAP($player) } declarou { CLAIM($rank, $count) }, mas pôs { $cards }.
}
step-nobody-called = Ninguém duvidou.
step-right-call = { CAP($player) } duvidou e descobriu o blefe, então { $taker } pegou { WORDCARDS($pile) }.
step-wrong-call = { CAP($player) } duvidou e errou, então pegou { WORDCARDS($pile) }.
step-right-belief = { CAP($player) } acreditou e acertou, então o monte saiu do jogo com { WORDCARDS($pile) }.
step-wrong-belief = { CAP($player) } acreditou no blefe e pegou { WORDCARDS($pile) }.
step-too-late = Quem duvidou tarde demais: { $callers }.
step-discarded = { CAP($player) } descartou o grupo de { $ranks }.
step-deal-of-rank = A rodada { $number } foi de { RANKS($rank) }, e { $player } começou.
step-safe = Com isso, { $player } ficou a salvo na rodada.
step-call-asked = { $bluff ->
    [yes] { CAP($player) } duvidou e descobriu o blefe.
   *[no] { CAP($player) } duvidou, mas era verdade.
}
step-call-unasked = { $bluff ->
    [yes] Só { $player } ainda tinha cartas e teve que duvidar: era blefe.
   *[no] Só { $player } ainda tinha cartas e teve que duvidar: era verdade.
}
step-life-lost = { $left ->
    [0] { CAP($player) } ficou sem vidas.
   *[other] { CAP($player) } perdeu uma vida e ficou com { WORD($left) }.
}
step-won = { CAP($player) } venceu.
step-went-out = { CAP($player) } bateu em { ORDINAL($place) } lugar.

## The review: high points, each with a title

moment-boldest-title = O blefe mais ousado
moment-boldest = { CAP($player) } fez passar { $cards } por { CLAIM($rank, $count) }, com { WORDCARDS($pile) } em jogo.
moment-boldest-last = { CAP($player) } fez passar { $cards } por { CLAIM($rank, $count) } e bateu assim.
moment-costliest-title = O “duvido” mais caro
moment-costliest = { CAP($player) } duvidou de { CLAIM($rank, $count) }, mas era verdade, e pegou { WORDCARDS($pile) }.
moment-catch-title = O melhor flagra
moment-catch = { CAP($taker) } declarou { CLAIM($rank, $count) }, mas { $player } não caiu: o blefe custou { WORDCARDS($pile) }.
moment-run-title = { CAP(MASC($count)) } blefes seguidos
moment-run = { CAP($player) } vinha mentindo em todas as jogadas desde o lance { $turn }, sem castigo.
moment-so-near-title = Por pouco
moment-so-near = { CAP($player) } tentou bater com um blefe e acabou pegando { WORDCARDS($pile) }.
moment-boldest-life = { CAP($player) } fez passar { $cards } por { CLAIM($rank, $count) }, com uma vida em jogo.
moment-boldest-safe = { CAP($player) } fez passar { $cards } por { CLAIM($rank, $count) } e se salvou assim.
moment-life-caught = { CAP($player) } declarou { CLAIM($rank, $count) }, mas pôs { $cards }, e { $caller } pegou o blefe.
moment-life-doubted = { CAP($caller) } duvidou quando { $player } declarou { CLAIM($rank, $count) }, mas era verdade.
moment-life-last-cards = { CAP($player) } terminou com { $cards }, e { $caller } teve que duvidar.
moment-life-left-holding = { CAP($player) } bateu sem mentir e deixou { $caller } com cartas na mão.
moment-life-title = { $left ->
    [0] Rodada { $deal }: fim de jogo para { $player }
   *[other] Rodada { $deal }: { $player } perdeu uma vida
}
moment-last-life = { CAP($player) } aguentou as últimas { WORD($deals) } rodadas com uma vida só, e venceu.
moment-comeback-title = O sufoco antes da vitória
moment-comeback = { CAP($player) } caiu para o último lugar, com { WORDCARDS($count) }, e ainda assim venceu.

## The review: what a computer player did and knew

decision-true = { CAP($player) } jogou { CLAIM($rank, $count) } de verdade
decision-play = { CAP($player) } jogou { $cards } e declarou { CLAIM($rank, $count) }
decision-lead = { $wild ->
    [yes] { CAP($player) } abriu com um curinga valendo { RANK($rank) }
   *[no] { CAP($player) } abriu com { THECARD($card) }
}
decision-pass = { CAP($player) } passou
decision-call = { CAP($player) } duvidou
decision-believe = { CAP($player) } acreditou
decision-let-go = { CAP($player) } deixou passar

knew-pile = { $count ->
    [0] O monte está vazio.
   *[other] O monte tem { WORDCARDS($count) }.
}
knew-all-held = Há { CLAIM($rank, $copies) } ao todo, e tem as { WORD($held) } cartas na mão.
knew-nothing = Há { CLAIM($rank, $copies) } ao todo. Dessas cartas, não tem nenhuma nem sabe onde estão.
knew-some-held = Há { CLAIM($rank, $copies) } ao todo. Dessas cartas, tem { WORD($held) } e não sabe { THEREST($rest) }.
knew-all-followed = Há { CLAIM($rank, $copies) } ao todo. Dessas cartas, { HOLDS($held) } e localizou { $followed }.
knew-some-followed = Há { CLAIM($rank, $copies) } ao todo. Dessas cartas, { HOLDS($held) }, localizou { $followed } e não sabe { THEREST($rest) }.
knew-to-seat = { WORD($count) } com { $player }
knew-into-pile = { WORD($count) } no monte
knew-out-of-game = { WORD($count) } fora do jogo
HOLDS = { $count ->
    [0] não tem nenhuma
   *[other] tem { WORD }
}
THEREST = { $count ->
    [1] da outra
   *[other] das outras { WORD }
}
knew-deal = Das { WORD($total) } cartas que valem ({ RANKS($rank) } e curingas), { $dealt ->
    [0] não recebeu nenhuma.
   *[other] recebeu { WORD($dealt) } e agora { HOLDS($held) }.
} Os outros { $claimed ->
    [0] não declararam nenhuma.
   *[other] declararam { WORD($claimed) }.
}
knew-jokers = Tem { WILDCARDS($count) }.
knew-at-most = { $count ->
    [0] Então { $player } não podia ter nenhuma.
   *[other] Então { $player } podia ter no máximo { WORD($count) }.
}
knew-at-most-jokers-apart = { $count ->
    [0] Então { $player } não podia ter nenhuma, fora os curingas.
   *[other] Então { $player } podia ter no máximo { WORD($count) }, fora os curingas.
}

## The review: what Master noticed of a person

noticed-calls = { CAP($player) } teve { $chances } chances de duvidar do Mestre e { $calls ->
    [0] não usou nenhuma
   *[other] usou { $calls }
}{ $effect ->
    [1] , então ele blefou mais.
    [-1] , então ele blefou menos.
   *[0] {"."}
}
noticed-one-call = { $effect ->
    [-1] { CAP($player) } teve uma chance de duvidar do Mestre e duvidou, então ele blefou menos.
   *[0] { CAP($player) } teve uma chance de duvidar do Mestre e duvidou.
}
noticed-no-call = { $effect ->
    [1] { CAP($player) } teve uma chance de duvidar do Mestre e não duvidou, então ele blefou mais.
   *[0] { CAP($player) } teve uma chance de duvidar do Mestre e não duvidou.
}
noticed-lies = { $effect ->
    [1] Quando duvidaram, { $player } estava blefando { TIMES($lies) } em { $shown }, então o Mestre passou a duvidar mais.
    [-1] Quando duvidaram, { $player } estava blefando { TIMES($lies) } em { $shown }, então o Mestre passou a duvidar menos.
   *[0] Quando duvidaram, { $player } estava blefando { TIMES($lies) } em { $shown }.
}
noticed-no-lies = { $effect ->
    [-1] Quando duvidaram, { $player } dizia a verdade { TIMES($shown) } em { $shown }, então o Mestre passou a duvidar menos.
   *[0] Quando duvidaram, { $player } dizia a verdade { TIMES($shown) } em { $shown }.
}
TIMES = { $count ->
    [0] 0 vezes
    [one] { $count } vez
   *[other] { $count } vezes
}

## The review: each regular's habit, the evidence, and how to use it

habit-heading = Manias
habit-hidden = { $player } tem uma mania. Consegue descobrir qual? Depois de três partidas, ela aparece aqui.
habit-ask = Quero saber já
habit-seen-plays = { $games ->
    [1] Nesta partida, uma jogada assim foi blefe { TIMES($times) } em { $chances }.
   *[other] Em { $games } partidas, uma jogada assim foi blefe { TIMES($times) } em { $chances }.
}
habit-seen-calls = { $games ->
    [1] Nesta partida, duvidou de uma jogada assim { TIMES($times) } em { $chances }.
   *[other] Em { $games } partidas, duvidou de uma jogada assim { TIMES($times) } em { $chances }.
}
habit-otherwise = Nos outros casos, { TIMES($times) } em { $chances }.
habit-not-seen = A mania ainda não teve chance de aparecer.
habit-thimble = Dedal olha para o lado quando blefa.
habit-thimble-advice = Repare nos olhos dele e duvide quando ele desviar o olhar. Em salas online, ele não se entrega.
habit-clover = Amora sorri quando diz a verdade, então jogada sem sorriso é blefe.
habit-clover-advice = Duvide quando ela ficar séria. Em salas online, ela não se entrega.
habit-dumpling = Quando Bolinho declara uma carta só, é blefe.
habit-dumpling-advice = Duvide quando ele declarar uma carta, a menos que ele esteja quase batendo.
habit-marigold = Margarida não ousa duvidar de uma jogada num monte de seis cartas ou mais.
habit-marigold-advice = Espere o monte crescer e blefe com várias cartas. Da última jogada ela ainda duvida.
habit-turnip = Rabanete duvida sempre que declaram duas cartas.
habit-turnip-advice = Nunca blefe com duas cartas. Jogue duas verdadeiras e deixe que ele duvide.
habit-tumble = Pirueta blefa sempre que começa um monte.
habit-tumble-advice = Duvide quando ela jogar no monte vazio, a menos que ela esteja quase batendo.
habit-barnacle = Se você pega um blefe de Marola, ela duvida de todas as suas jogadas até dar o troco.
habit-barnacle-advice = Depois de pegá-la, jogue cartas verdadeiras enquanto puder.
habit-velvet = Veludo blefa sempre que joga num monte de seis cartas ou mais.
habit-velvet-advice = Deixe o monte crescer e duvide dele, a menos que ele esteja quase batendo.
habit-nettle = Quando pegam um blefe de Urtiga, a jogada seguinte dela também é blefe.
habit-nettle-advice = Depois de um flagra, duvide dela de novo, a menos que ela esteja quase batendo.
habit-quill = Tinteiro nunca duvida quando declaram três cartas.
habit-quill-advice = Declare sempre três, completando com cartas falsas. Da última jogada ele ainda duvida.
habit-juniper = Magnólia nunca duvida da primeira jogada de um monte.
habit-juniper-advice = Comece o monte com várias cartas falsas e guarde as verdadeiras. Da última jogada ela ainda duvida.
habit-hawthorn = Carvalho nunca duvida de quem tem mais cartas do que ele.
habit-hawthorn-advice = Enquanto estiver atrás dele, blefe com várias cartas por vez.

## The coach's notes: a title, what "you" did, why that was good or bad, and a better move

note-title-winning-play-let-go = Sempre duvide da última jogada
note-title-last-play-let-go = Duvide da última jogada
note-title-proof-in-hand-missed = A prova estava na sua mão
note-title-proof-in-memory-missed = Lembre para onde foram as cartas
note-title-rash-call = Um “duvido” sem base
note-title-false-finish = Um final que não ia colar
note-title-finish-missed = Você podia ter batido
note-title-finish-spent = Guarde a verdade para o fim
note-title-joker-spent = Curinga gasto cedo demais
note-title-disprovable-bluff = Um blefe que estava na cara
note-title-needless-bluff = A verdade saía de graça
note-title-big-bluff = Se tiver que blefar, blefe pouco
note-title-wrong-card-spared = Blefe com o que vai usar por último
note-title-needless-pass = Não precisava passar
note-title-true-cards-kept = Jogue todas as verdadeiras
note-title-true-cards-wasted = Não gaste as verdadeiras no blefe
note-title-true-cards-spent = Guarde uma carta verdadeira
note-title-likely-bluff-let-go = Valia a pena duvidar
note-title-good-call = Um “duvido” bem calculado
note-title-proof-in-hand-used = Olho vivo
note-title-proof-in-memory-used = Boa memória
note-title-finish-saved = Um final bem planejado

note-did-true = Você jogou { CLAIM($rank, $count) } de verdade.
note-did-play = Você jogou { $cards } e declarou { CLAIM($rank, $count) }.
note-did-lead = { $wild ->
    [yes] Você abriu com um curinga valendo { RANK($rank) }.
   *[no] Você abriu com { THECARD($card) }.
}
note-did-pass = Você passou.
note-did-call = { CAP($player) } declarou { CLAIM($rank, $count) }, e você duvidou.
note-did-believe = { CAP($player) } declarou { CLAIM($rank, $count) }, e você acreditou.
note-did-let-go = { CAP($player) } declarou { CLAIM($rank, $count) }, e você deixou passar.
note-did-time-out = { CAP($player) } declarou { CLAIM($rank, $count) }, e você deixou o tempo acabar.

note-better-true = jogar { CLAIM($rank, $count) } de verdade.
note-better-play = jogar { $cards }, declarando { CLAIM($rank, $count) }.
note-better-lead = { $wild ->
    [yes] abrir com um curinga valendo { RANK($rank) }.
   *[no] abrir com { THECARD($card) }.
}
note-better-pass = passar.
note-better-call = duvidar.
note-better-believe = acreditar.
note-better-let-go = deixar passar.

note-winning-play = Se a jogada passasse, a partida acabava, então duvidar não custava nada.
note-last-play = Só duvidando dava para impedir que batesse, e a última jogada muitas vezes é blefe.
note-call-would-hand = Se você duvidasse, quem jogou pegaria { WORDCARDS($pile) }.
note-rash-known = Você sabia que quem jogou tinha { CLAIM($rank, $known) }, então apostou { WORDCARDS($pile) } num palpite.
note-rash-possible = Nada do que você tinha visto desmentia { CLAIM($rank, $count) }, então você apostou { WORDCARDS($pile) } num palpite.
note-false-finish = Quase sempre duvidam da última jogada, então ela precisa ser verdadeira.
note-finish-missed = Você só tinha { holding }: dava para bater sem mentir.
note-finish-spent = { $count ->
    [one] Essa era a carta para bater sem mentir: você ia declarar { RANKS($rank) } { TURNSAWAY($turns) }.
   *[other] Essas eram as cartas para bater sem mentir: você ia declarar { RANKS($rank) } { TURNSAWAY($turns) }.
}
note-joker-spent = Você ficou sem curinga, e com ele a última jogada é sempre verdadeira.
note-more-than-exist = Só havia { holding } no jogo, como todos sabiam.
note-full-set = Todos sabiam que, com { CLAIM($rank, $count) }, você já teria descartado.
note-rival-held = Você sabia que alguém tinha { CLAIM($rank, $count) } e veria que não podia haver mais { NUM($rank, $claimed) }.
note-needless-bluff = Você tinha { CLAIM($rank, $count) }, então a verdade era segura. O blefe pôs { WORDCARDS($stake) } em jogo.
note-big-bluff = Você não tinha { NONEOF($rank) }, e quem tivesse { CLAIM($rank, $count) } saberia que era mentira.
note-wrong-card = Você gastou { KIND($rank) ->
    [f] sua última
    [suit] sua última carta de
   *[m] seu último
} { RANK($rank) }, que ia usar { TURNSAWAY($turns) }, e só precisaria { KIND($spare) ->
    [digit] do
   *[other] de
} { RANKS($spare) } { TURNSAWAY($wait) }.
note-could-shed = Você podia ter se livrado de { holding } nesta vez.
note-lives-false-finish = Só mais uma pessoa tinha cartas, então era certo que duvidaria da sua última jogada.
note-lives-spent = Você ficou com { FALSECARDS($count) } e nenhuma verdadeira para a hora em que mais desconfiam.
note-lives-wasted = { $count ->
    [one] Uma carta falsa já faz o blefe, então a verdadeira que foi junto se perdeu à toa.
   *[other] Uma carta falsa já faz o blefe, então as { WORD($count) } verdadeiras que foram junto se perderam à toa.
}
note-finish-saved = Você ficou só com { holding }, bem o que ia declarar na sua próxima vez.

note-proof-pack = Só havia { holding } no jogo, então não podiam ser { NUM($rank, $claimed) }.
note-proof-sets = Quem tivesse { CLAIM($rank, $claimed) } já teria descartado, então não podia ser verdade.
note-proof-hand = Você tinha { holding }, então não podia haver mais { NUM($rank, $claimed) }.
note-proof-pile = Você tinha posto { holding } no monte, então não podia haver mais { NUM($rank, $claimed) }.
note-proof-tracked = Você sabia de { holding } em outros lugares, então não podia haver mais { NUM($rank, $claimed) }.
note-proof-hand-pile = { $wild ->
    [yes] Você tinha { holding } e havia posto { holding-others } no monte, então não podia haver mais { NUM($rank, $claimed) }.
   *[no] Você tinha { holding } e havia posto { NUM($rank, $others) } no monte, então não podia haver mais { NUM($rank, $claimed) }.
}
note-proof-hand-tracked = { $wild ->
    [yes] Você tinha { holding } e sabia de { holding-others } em outros lugares, então não podia haver mais { NUM($rank, $claimed) }.
   *[no] Você tinha { holding } e sabia de { NUM($rank, $others) } em outro lugar, então não podia haver mais { NUM($rank, $claimed) }.
}
