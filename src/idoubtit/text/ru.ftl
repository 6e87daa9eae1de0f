### Russian. It is model-written, and has not been checked by native speakers.
### `en.ftl` explains each message.

# The game: «Верю не верю». The call: «Не верю!», проверка, проверять. Play on: «Дальше».
# Pile: стопка. Claim: заявка. Bluff: блеф. Deal: раздача. Life: жизнь. Hint: подсказка.
# Review: разбор. Rank: ранг. Lead: заход. A true or false card: верная, ложная. Host: хозяин.
# The reader is «вы», whose past tense shows no gender. Everyone else acts in the present tense.

language = ru
language-name = Русский
direction = ltr

## Phrases

you = вы
sentences = { JOIN($parts, " ") }

# Of the feminine ranks and suits
STEM = { $rank ->
    [two] двойк
    [three] тройк
    [four] четвёрк
    [five] пятёрк
    [six] шестёрк
    [seven] семёрк
    [eight] восьмёрк
    [nine] девятк
    [ten] десятк
    [clubs] треф
    [diamonds] бубн
    [hearts] черв
    [spades] пик
    [coins] монет
    [batons] палиц
   *[queen] дам
}
# «дама», with case: "acc" «даму», and with case: "gen" «дамы»
RANK = { $case ->
    [gen] { OFRANK }
    [acc] { $rank ->
        [ace] туза
        [jack] валета
        [king] короля
        [rey] короля
        [sota] пажа
        [caballo] всадника
        [cups] кубок
        [swords] меч
        [joker] джокера
       *[other] { STEM }у
    }
   *[nom] { $rank ->
        [ace] туз
        [jack] валет
        [king] король
        [rey] король
        [sota] паж
        [caballo] всадник
        [cups] кубок
        [swords] меч
        [joker] джокер
       *[other] { STEM }а
    }
}
# «дамы»
RANKS = { $rank ->
    [ace] тузы
    [jack] валеты
    [king] короли
    [rey] короли
    [sota] пажи
    [caballo] всадники
    [cups] кубки
    [swords] мечи
    [joker] джокеры
    [queen] { STEM }ы
    [clubs] { STEM }ы
    [diamonds] { STEM }ы
    [hearts] { STEM }ы
    [coins] { STEM }ы
    [batons] { STEM }ы
   *[other] { STEM }и
}
# «дам»
OFRANKS = { $rank ->
    [ace] тузов
    [two] двоек
    [three] троек
    [four] четвёрок
    [five] пятёрок
    [six] шестёрок
    [seven] семёрок
    [eight] восьмёрок
    [nine] девяток
    [ten] десяток
    [jack] валетов
    [king] королей
    [rey] королей
    [sota] пажей
    [caballo] всадников
    [diamonds] бубен
    [hearts] червей
    [cups] кубков
    [swords] мечей
    [joker] джокеров
   *[other] { STEM }
}
OFRANK = { $rank ->
    [ace] туза
    [jack] валета
    [king] короля
    [rey] короля
    [sota] пажа
    [caballo] всадника
    [cups] кубка
    [swords] меча
    [joker] джокера
   *[other] { RANKS }
}
# The form that follows a number
COUNTED = { $count ->
    [one] { RANK }
    [few] { OFRANK }
   *[many] { OFRANKS }
}
SIGN = { $rank ->
    [ace] { $pack ->
        [spanish] 1
        [spanish-lettered] 1
       *[standard] Т
    }
    [two] 2
    [three] 3
    [four] 4
    [five] 5
    [six] 6
    [seven] 7
    [eight] 8
    [nine] 9
    [ten] 10
    [jack] В
    [queen] Д
    [king] К
    [sota] { $pack ->
        [spanish] 10
       *[other] П
    }
    [caballo] { $pack ->
        [spanish] 11
       *[other] В
    }
    [rey] { $pack ->
        [spanish] 12
       *[other] К
    }
   *[other] { RANK }
}
CARD = { $suit ->
    [clubs] { RANK } треф
    [diamonds] { RANK } бубен
    [hearts] { RANK } червей
    [spades] { RANK } пик
    [coins] { RANK } монет
    [cups] { RANK } кубков
    [swords] { RANK } мечей
    [batons] { RANK } палиц
   *[joker] { RANK }
}
WORD = { $count ->
    [0] ноль
    [1] один
    [2] два
    [3] три
    [4] четыре
    [5] пять
    [6] шесть
    [7] семь
    [8] восемь
    [9] девять
    [10] десять
   *[other] { $count }
}
# Aces, court cards and jokers are animate, so their accusative is «двух тузов»
ANIMATE = { $count ->
    [1] { $rank ->
        [queen] одну
       *[other] одного
    } { RANK }
    [2] двух { OFRANKS }
    [3] трёх { OFRANKS }
    [4] четырёх { OFRANKS }
   *[other] { NUMBERED }
}
NUMBERED = { $count ->
    [1] { $rank ->
        [ace] один
        [jack] один
        [king] один
        [sota] один
        [caballo] один
        [rey] один
        [joker] один
        [cups] один
        [swords] один
       *[other] { $case ->
            [acc] одну
           *[nom] одна
        }
    }
    [2] { $rank ->
        [ace] два
        [jack] два
        [king] два
        [sota] два
        [caballo] два
        [rey] два
        [joker] два
        [cups] два
        [swords] два
       *[other] две
    }
   *[other] { WORD }
} { COUNTED }
# «один туз», «две дамы», or with case: "acc" «одного туза»
CLAIM = { $case ->
    [acc] { $rank ->
        [ace] { ANIMATE }
        [jack] { ANIMATE }
        [queen] { ANIMATE }
        [king] { ANIMATE }
        [sota] { ANIMATE }
        [caballo] { ANIMATE }
        [rey] { ANIMATE }
        [joker] { ANIMATE }
       *[other] { NUMBERED }
    }
   *[nom] { NUMBERED }
}
# A number, and whichever of the three given forms agrees with it
COUNT = { $count } { $count ->
    [one] { $one }
    [few] { $few }
   *[many] { $many }
}
CARDS = { $case ->
    [acc] { COUNT($count, one: "карту", few: "карты", many: "карт") }
    [gen] { COUNT($count, one: "карты", few: "карт", many: "карт") }
   *[nom] { COUNT($count, one: "карта", few: "карты", many: "карт") }
}
# Agrees with «место»
ORDINAL = { $count }-е

rank = { RANK($rank) }
ranks = { RANKS($rank) }
ranks-spelled = { RANKS($rank) }
rank-sign = { SIGN($rank) }
claim-label = { CAP(RANKS($rank)) }
card = { CARD($card) }
claim = { $count } { COUNTED($rank, $count) }
cards = { CARDS($count) }
place = { ORDINAL($place) }
# In the accusative: every sentence that lists these has them as its object
cards-of-rank = { $count ->
    [1] { RANK($rank, case: "acc") }
   *[other] { CLAIM($rank, $count, case: "acc") }
}

## The game as it happens: the line under the pile, the history, and what a screen reader says.

full-stop = { $sentence }.

line-claim = { WHO($player) ->
    [you] Вы заявляете
   *[other] { $player } заявляет
} { CLAIM($rank, $count, case: "acc") }
line-last-claim = { WHO($player) ->
    [you] Вы заявляете
   *[other] { $player } заявляет
} { CLAIM($rank, $count, case: "acc") }: { $count ->
    [1] последняя карта!
    [one] последние карты!
    [few] последние карты!
   *[many] последние карты!
}
line-pass = { WHO($player) ->
    [you] Вы пасуете
   *[other] { $player } пасует
}
line-sneak = { WHO($player) ->
    [you] Вы подкладываете
   *[other] { $player } подкладывает
} { CARDS($count, case: "acc") } сверх заявки
line-call = { WHO($player) ->
    [you] Вы не верите
   *[other] { $player } не верит
}, что { WHO($claimant) ->
    [you] вы кладёте
   *[other] { $claimant } кладёт
} { CLAIM($rank, $count, case: "acc") }
line-believe = { WHO($player) ->
    [you] Вы верите
   *[other] { $player } верит
}, что { WHO($claimant) ->
    [you] вы кладёте
   *[other] { $claimant } кладёт
} { CLAIM($rank, $count, case: "acc") }
line-bluff = Блеф: { JOIN($cards, ", ") }
line-true = Всё честно: { JOIN($cards, ", ") }
line-extra-cards = На { CARDS($count, case: "acc") } больше заявленного
line-take = { WHO($player) ->
    [you] Вы берёте
   *[other] { $player } берёт
} { CARDS($count, case: "acc") }
line-lose-life = { WHO($player) ->
    [you] Вы теряете
   *[other] { $player } теряет
} { $left ->
    [0] последнюю жизнь
   *[other] жизнь
}
line-leads-deal = { WHO($player) ->
    [you] Вы начинаете
   *[other] Начинает { $player }
}
line-must-call = { WHO($player) ->
    [you] Карты остались только у вас: придётся проверять
   *[other] Только { $player } ещё с картами: придётся проверять
}
line-call-unasked = { WHO($claimant) ->
    [you] Вы заявляете
   *[other] { $claimant } заявляет
} { CLAIM($rank, $count, case: "acc") }, { WHO($player) ->
    [you] вы поневоле проверяете
   *[other] { $player } поневоле проверяет
}
line-new-deal = Раздача { $number }: { RANKS($rank) }
line-lead = { WHO($player) ->
    [you] Вы заходите
   *[other] { $player } заходит
} с { CARD($card, case: "gen") }
line-lead-joker = { WHO($player) ->
    [you] Вы заходите
   *[other] { $player } заходит
} с джокера: идут { RANKS($rank) }
line-pile-leaves = Стопка ({ CARDS($count) }) уходит в отбой
line-forfeit = Фант ({ $name }): { $forfeit }
line-all-passed = Все спасовали
line-discard = { WHO($player) ->
    [you] Вы сбрасываете
   *[other] { $player } сбрасывает
} карты: { $ranks }
line-many-sets = В отбой: { COUNT($count, one: "полный набор", few: "полных набора", many: "полных наборов") }
line-win = { WHO($player) ->
    [you] Вы побеждаете
   *[other] { $player } побеждает
}
line-out = { WHO($player) ->
    [you] Вы выходите
   *[other] { $player } выходит
}: { ORDINAL($place) } место
line-rest-play-on = Остальные играют дальше
line-dealing = Раздаём…
line-over = Игра окончена
line-call-or-play = Проверить или ходить?
line-answer = Ваш ответ?

turn-ranks = { WHO($player) ->
    [you] Ваш ход
   *[other] Ходит { $player }
}: { OR($ranks) }
turn-any-rank = { WHO($player) ->
    [you] Ваш ход
   *[other] Ходит { $player }
}: любой ранг
turn-any-suit = { WHO($player) ->
    [you] Ваш ход
   *[other] Ходит { $player }
}: любая масть
turn-face-up = { WHO($player) ->
    [you] Ваш заход
   *[other] Заходит { $player }
}: одна карта в открытую
must-play-leader = На заходе пасовать нельзя
must-play-opening = Сейчас пасовать нельзя
must-play-all-passed = { WHO($player) ->
    [you] Все спасовали, вам придётся ходить
   *[other] Все спасовали, придётся ходить
}

spoken-hand = { WHO($player) ->
    [you] У вас
   *[other] { $player }:
} { CARDS($count) }
spoken-lives = { WHO($player) ->
    [you] У вас
   *[other] { $player }:
} { COUNT($count, one: "жизнь", few: "жизни", many: "жизней") }
spoken-pile = В стопке { CARDS($count) }
spoken-pile-briefly = В стопке { $count }
spoken-set-aside = Отложено: { $count }
spoken-passed = Пас до конца раунда: { $players }
spoken-holding = { $jokers ->
    [0] { $count ->
        [0] У вас таких нет
       *[other] У вас { CLAIM($rank, $count) }
    }
   *[other] { $count ->
        [0] У вас { CLAIM($joker, $jokers) }
       *[other] У вас { CLAIM($rank, $count) } и { CLAIM($joker, $jokers) }
    }
}
spoken-cards-left = У соперника ещё { CARDS($count) }

## The result of a game

result-won-here = { WHO($player) ->
    [you] Вы победили!
   *[other] { $player } побеждает!
}
result-loser = { WHO($player) ->
    [you] Вы остались с картами и проиграли.
   *[other] { $player } остаётся с картами и проигрывает.
}
result-cards-left = ещё { CARDS($count) }

lies-none = Вы ни разу не соврали, { $missed ->
    [0] и вас ни разу не провели.
   *[other] а вас провели { TIMES($missed) }.
}
lies-all-caught = { $lies ->
    [1] Вы соврали один раз и попались.
    [2] Вы соврали дважды и оба раза попались.
   *[other] Вы соврали { TIMES($lies) } и всякий раз попадались.
} { $missed ->
    [0] Вас не провели ни разу.
   *[other] Вас провели { TIMES($missed) }.
}
lies-all-through = { $lies ->
    [1] Вы соврали один раз и не попались.
    [2] Вы соврали дважды и не попались.
   *[other] Вы соврали { TIMES($lies) } и не попались.
} { $missed ->
    [0] Вас не провели ни разу.
   *[other] Вас провели { TIMES($missed) }.
}
lies-some-through = Ваш блеф удался { TIMES($through) } из { $lies }. { $missed ->
    [0] Вас не провели ни разу.
   *[other] Вас провели { TIMES($missed) }.
}
lies-nobody = Никто ни разу не соврал.
lies-wrong-calls = { $count ->
    [1] Напрасная проверка стоила вам жизни.
   *[other] Напрасные проверки отняли у вас { COUNT($count, one: "жизнь", few: "жизни", many: "жизней") }.
}
lies-table = Блеф был в { COUNT($lies, one: "ходе", few: "ходах", many: "ходах") } из { $plays } и { $through ->
    [0] ни разу не удался.
   *[other] удался { TIMES($through) }.
}

result-standings = Итоги
result-player = Игрок
result-finish = Итог
result-wins = Победы
result-waiting = Ждём, когда { $player } раздаст снова.
result-real-game = Сыграть всерьёз
result-again = Ещё раз
result-try-again = Ещё раз
result-review = Разбор
result-change-setup = Настроить
result-later-try = В зачёт идёт только первая попытка дня. В следующей партии будут новые карты.
result-replayed = Переигранная раздача не идёт в зачёт. В следующей партии будут новые карты.
result-wins-in-a-row = { COUNT($count, one: "победа", few: "победы", many: "побед") } подряд.
result-losses-in-a-row = { COUNT($count, one: "поражение", few: "поражения", many: "поражений") } подряд.
result-try-level = Уровень «{ $level }»

## The table

table-number = { $count }
table-pile = Стопка { $number }
table-you-hold = { $count ->
    [0] У вас ни одной из { $total }
   *[other] { $jokers ->
        [yes] У вас { $count } из { $total }, с джокерами
       *[no] У вас { $count } из { $total }
    }
}
table-you-had = У вас было { $count } из { $total }
table-aside = Вне игры: { $count }
table-led = Заход в открытую: { CARD($card) }
table-set = Все { RANKS($rank) }
table-rank-to-claim = { $suits ->
    [yes] Какую масть заявить
   *[no] Какой ранг заявить
}
table-ranks-due = { $suits ->
    [yes] Масть
   *[no] Ранг
} хода: { JOIN($ranks, ", ") }
table-no-rank-due = { $suits ->
    [yes] Масть хода не задана
   *[no] Ранг хода не задан
}
table-ranks-gone = В отбое: { JOIN($ranks, ", ") }
table-false-card = { CARD($card) }, ложная карта
table-bluff = Блеф!
table-true = Правда!
table-more-cards = ещё { $count }
stakes-last-play = Последний ход
stakes-last-life = На кону последняя жизнь
deal-rank = { CAP(RANKS($rank)) }
deal-jokers = и джокеры верны
deal-lives-left = { $count ->
    [0] Вне игры!
    [1] Последняя жизнь!
    [one] Ещё { $count } жизнь
    [few] Ещё { $count } жизни
   *[many] Ещё { $count } жизней
}
stakes-big-pile = На кону { CARDS($count) }
table-move-on = Далее
flourish-bluff-stood = { $count ->
    [1] Сошло с рук
    [2] Опять поверили
    [3] Как по маслу
    [5] Да у вас талант
   *[other] Уже { COUNT($count, one: "блеф", few: "блефа", many: "блефов") }
}

seat-lives-left = { $count ->
    [0] Жизней нет
    [one] Осталась { $count } жизнь
    [few] Осталось { $count } жизни
   *[many] Осталось { $count } жизней
}
seat-safe = В домике
seat-out = Вне игры
seat-in-hand = На руках { $count }
seat-went-out = { ORDINAL($place) } место
seat-plays-as = Как { $level }
seat-computer-playing = Играет компьютер
seat-away = Не в сети
seat-away-seconds = Не в сети · { $seconds } с
seat-has-hints = Подсказки
speech-pass = Пас
speech-passed = В пасе
speech-last = Финиш: { $count } { COUNTED($rank, $count) }

## The hand. There is little room on the line above it

hand-name = Ваши карты
hand-owner = { $name }:
hand-rank-now = Сейчас: { RANKS($rank) }
hand-rank-next = Затем: { RANKS($rank) }
hand-true = Честно
hand-bluff = Блеф
hand-pick-all = Все
hand-pick-all-of = Выбрать все: { RANKS($rank) }
hand-pick-one = Одну
hand-pick-one-of = Выбрать { CLAIM($rank, 1, case: "acc") }
hand-hide = Скрыть
hand-hide-cards = Скрыть карты
hand-tap-tile = Одно касание — одна карта
hand-sort = Порядок
hand-sort-by-turn = Разложить по моим ходам
hand-sorted-by-turn = Разложено по вашим ходам. Пропуск — ранг, которого у вас нет.
hand-sorted-by-rank = Разложено по рангу
hand-gap = Ход, на который нет { OFRANKS($rank) }
hand-never = Мимо
hand-too-many = Можно положить не больше { CARDS($count, case: "gen") }
held-card = { JOIN($parts, ", ") }
held-top = верхняя из ваших { OFRANKS($rank) }, осталось { $count }
held-due = нужна сейчас
held-new = новая
held-suggested = по подсказке
held-matching = подходит к заявке
held-turn = { $turn ->
    [1] для вашего ближайшего хода
   *[other] для вашего { $turn }-го хода, считая с ближайшего
}
held-never = на ваши ходы не выпадает

## The buttons under the hand

move-pick = Выберите карты
move-pick-one = Выберите карту
move-face-up = в открытую
move-safe = Пока вы в домике
move-wait-for-call = Поверят?
move-not-your-turn = Не ваш ход
move-picked = Выбрано: { $count }
move-play = Ход: { $count } { COUNTED($rank, $count) }
move-sneak = Ход: { $count } как { $claimed } { COUNTED($rank, $claimed) }
move-pass = Пас
move-believe = Верю
move-play-on = Дальше
move-claim = Заявка
move-claim-number = Сколько заявить
move-claim-fewer = Заявить меньше
move-claim-more = Заявить больше
play-on-note-no-call = если не проверят
play-on-note-add = добавить карты
play-on-note-pick = или выберите карты
play-on-note-out = игрок выйдет
play-on-note-lose = проиграете
play-on-spoken-add = Ваш ответ: не верю, верю или дальше, чтобы добавить карты
play-on-spoken-out = Ваш ответ: не верю, верю или дальше, и тогда соперник выйдет
play-on-spoken-lose = Ваш ответ: не верю, верю или дальше, и тогда вы проиграете

watching = Вы смотрите игру
watching-went-out = Вы вышли: { ORDINAL($place) } место
watching-no-lives = Жизни кончились
watching-seconds = { $seconds } с на ответ
watching-skip = Сразу к итогу

## One device, passed between people

cover-pass-to = На очереди { $player }
cover-show = Показать карты
cover-look-away = Остальные, не подглядывайте.
shared-look = Карты
shared-look-of = Посмотреть свои карты ({ $player })
shared-call-of = { $word } ({ $player })
shared-answers = Отвечает { $player }

## Hints, and the guided game

hint = Совет
hint-none = Здесь подсказки нет
hint-got-it = Ясно
hints = Подсказки
hints-about = Для ребёнка или новичка. Подсказка учитывает только то, что видит сам игрок, и всем видно, у кого они включены.
hints-for = Подсказки: { $player }
coach = Тренер
coach-step = Шаг { $number } из { $count }
coach-skip = Выйти
coach-next = Далее
coach-wrong-cards = Не сейчас: выберите только карты, названные в этом шаге.
coach-wrong-button = Не сейчас: нажмите кнопку, названную в этом шаге.

## Round the table: the top bar, its dialogs and the banner

play-tab-your-turn = Ваш ход! · { $title }
play-menu = Меню
play-mute = Без звука
play-pause = Пауза
play-paused = Пауза
play-paused-text = Карты вас подождут.
play-resume = Продолжить
play-plan = План финиша
play-rules = Правила
play-history = История
play-history-order = Сначала новые.
play-history-empty = Ходов ещё не было.
play-window = На проверку даётся { $seconds } с. Время задаёт хозяин комнаты.
play-window-untimed = Время на проверку не ограничено. Его задаёт хозяин комнаты.
play-missing = Такой партии здесь нет
play-missing-text = Её бросили, или она идёт в другом браузере. Чтобы играть с разных устройств, выберите «Онлайн» и создайте комнату.

leave-button = Выйти
leave-game = Выйти из игры
leave-game-title = Выйти из этой партии?
leave-game-text = Она прервётся, и можно будет начать новую.
leave-first-try-text = Это ваша единственная зачётная попытка в раздаче дня. Она останется с пометкой «не доиграно», а новая в зачёт не пойдёт. Чтобы доиграть позже, просто закройте страницу.
leave-public-text = Ваши карты доиграет компьютер.
leave-room = Выйти из комнаты
leave-room-title = Выйти из комнаты?
leave-room-text = Остальные смогут играть без вас. Если комнату не закроют, вы сможете вернуться по ссылке.

banner-reconnecting = Связь пропала. Подключаемся…
banner-computer-playing = За вас играет компьютер.
banner-back = Я здесь
banner-lives = Проверяет только следующий игрок, и кто неправ, теряет жизнь.
banner-steps-in = { WHO($player) ->
    [you] Компьютер сыграет за вас
   *[other] { $player }: компьютер вступит в игру
} через { $time }
banner-steps-in-for-anyone = За тех, кто молчит, компьютер ответит через { $time }
banner-seconds = { $seconds } с

## How a table stands, in the offer to resume it. Browsers store these ids and their arguments.

standing-cards = ещё { CARDS($count) }
standing-lives = { $count ->
    [0] жизней нет
    [one] ещё { $count } жизнь
    [few] ещё { $count } жизни
   *[many] ещё { $count } жизней
}
standing-people = { $count ->
    [1] только вы
   *[other] { COUNT($count, one: "человек", few: "человека", many: "человек") }
}

## Presets: named ways to play

preset-classic = Классика
preset-classic-summary = Тузы, потом двойки, потом тройки; до четырёх карт за ход.
preset-pagat = Без лимита
preset-pagat-summary = Классика, но карт — сколько хватит смелости.
preset-down = Вниз
preset-down-summary = Тузы, потом { RANKS(rank: "king") }, потом { RANKS(rank: "queen") }.
preset-up-or-down = Вверх или вниз
preset-up-or-down-summary = Заявляйте ранг на один выше или ниже прошлого.
preset-same-up-or-down = Тот же или рядом
preset-same-up-or-down-summary = Заявляйте прошлый ранг или соседний с ним.
preset-passing = С пасом
preset-passing-summary = Классика, но можно не врать, а пасовать.
preset-sneaky = С довеском
preset-sneaky-summary = Подложите до двух карт сверх заявки.
preset-fujian = Фуцзянь
preset-fujian-summary = Две колоды, любой ранг, сколько угодно карт.
preset-bluff = Блеф
preset-bluff-summary = Первый называет ранг; все заявляют его или пасуют.
preset-one-card-bluff = Блеф по одной
preset-one-card-bluff-summary = «Блеф» по одной карте за ход. В книгах его зовут и I Doubt It.
preset-veryu = Русская «Верю не верю»
preset-veryu-summary = 36 карт. Следующий игрок верит, не верит или добавляет свои.
preset-russian = Верю не верю со сбросом
preset-russian-summary = Одна карта отложена, а четыре одного ранга идут в отбой.
preset-jokers = Джокеры
preset-jokers-summary = Классика с двумя джокерами: они заменяют любой ранг.
preset-lives = Жизни
preset-lives-summary = Пять карт, один ранг, и каждая проверка стоит кому-то жизни.
preset-menteur = Мантёр
preset-menteur-summary = Заход одной картой в открытую; все ходят в масть или делают вид.
preset-luegen = Люген
preset-luegen-summary = 32 карты. Заявите одну в масть, а хватит смелости — подложите ещё.
preset-desconfio = Десконфио
preset-desconfio-summary = 40 карт. Заявите одну в масть; проверяет только следующий.
preset-mentiroso = Ментиросо
preset-mentiroso-summary = 40 карт. Заявите до трёх карт ранга захода; проверяет только следующий.
preset-indian-bluff = Индийский блеф
preset-indian-bluff-summary = Заявите ранг захода или пасуйте до конца раунда.

## The form for house rules

field-off = Выкл.
field-on = Вкл.
field-players = Число мест
field-packs = Колоды
field-packs-advice = На { COUNT($players, one: "игрока", few: "игроков", many: "игроков") } одной колоды маловато.
field-packs-button = Взять две колоды
field-pack-size = Карт в колоде
field-max-cards = Максимум карт за ход
field-max-cards-hint = Обычно по четыре на колоду.
field-no-limit = Без лимита
field-sequence = Порядок рангов
field-sequence-suits = Порядок заявок
field-up = Вверх
field-up-hint = Каждый ход на ранг выше, и так по кругу.
field-down = Вниз
field-down-hint = Каждый ход на ранг ниже, и так по кругу.
field-up-or-down = Вверх или вниз
field-up-or-down-hint = На ранг выше или ниже прошлой заявки.
field-same-up-or-down = Тот же или рядом
field-same-up-or-down-hint = Прошлый ранг или соседний.
field-any = Любой ранг
field-any-hint = Какой хотите, на каждом ходу.
field-same = Один ранг на раунд
field-same-suit = Одна масть на раунд
field-same-hint = Кто заходит, тот и задаёт для всех.
field-passing = Пас
field-passing-hint = Можно не врать, а пропустить ход.
field-sneaky = Ход с довеском
field-sneaky-hint = Кладите до двух карт сверх заявки.
field-believe = Ответ «Верю»
field-believe-hint = Отвечает только следующий игрок, и можно сказать «Верю».
field-finish = Игра на места
field-finish-hint = Играют, пока с картами не останется кто-то один.
field-jokers = Джокеров в колоде
field-set-aside = Отложить карт
field-set-aside-hint = Их не сдают, чтобы никто не знал точно, у кого что.
field-set-aside-advice = Вдвоём легко вычислить карты соперника.
field-set-aside-button = Отложить 12
field-opening = Кто начинает
field-anyone = Любой
field-anyone-hint = Первого игрока выбирает жребий.
field-anyone-aces = Любой, с тузов
field-anyone-any-rank = Любой, с чего угодно
field-anyone-any-rank-hint = Ранг называет первый игрок.
field-ace-of-spades = { CAP(CARD(rank: "ace", suit: "spades")) }
field-ace-of-spades-hint = Тот, кому он достался, а если никому — по жребию.
field-callers = Проверяет только следующий
field-callers-hint = Остальные не вмешиваются.
field-discard-sets = Сброс полных наборов
field-discard-sets-hint = Соберите все карты ранга, и они уйдут в отбой.
field-claims = Что заявляют
field-claims-rank = Ранги
field-claims-suit = Масти
field-leader = Кто заходит потом
field-leader-right = Кто прав
field-leader-right-hint = Тот, кто выиграл проверку.
field-leader-taker = Кто взял
field-leader-taker-hint = Тот, кто забрал стопку.
field-leader-after-taker = За взявшим
field-leader-after-taker-hint = Следующий за тем, кто забрал стопку.
field-open-lead = Заход в открытую
field-open-lead-hint = Заходят одной открытой картой, её не проверяют.
field-passers-out = Пас на весь раунд
field-passers-out-hint = После паса вы не ходите до конца раунда, но проверять можете.
field-hand-size = Карт на руках
field-hand-size-hint = Остальные откладывают не глядя.
field-hand-size-all = Раздать все
field-lives = Жизней у каждого

## The form for table options

field-window = Время на проверку
field-window-hint = Сколько есть времени, чтобы проверить ход.
field-untimed = Без таймера
field-pace = Темп
field-pace-relaxed = Спокойный
field-pace-normal = Обычный
field-pace-brisk = Быстрый
field-call-word = Возглас
field-own-call = Свой возглас
field-own-call-hint = По желанию. Что кричат у вас дома.
field-own-call-example = Враки!
field-forfeit = Фант
field-forfeit-hint = По желанию. Его увидит тот, кто берёт стопку или теряет жизнь.
field-forfeit-example = Спеть следующую заявку
field-idle = Время на ход
field-idle-hint = Потом игрока подменит компьютер.
field-away = Время на возвращение
field-away-hint = То же для тех, у кого пропала связь.

## House rules in one line, such as "2 packs, going down"

brief-list = { CAP(JOIN($rules, ", ")) }
brief-packs = { COUNT($count, one: "колода", few: "колоды", many: "колод") }
brief-pack-size = { CARDS($count) }
brief-max-cards = до { CARDS($count, case: "gen") } за ход
brief-no-limit = без лимита
brief-up = вверх
brief-down = вниз
brief-up-or-down = вверх или вниз
brief-same-up-or-down = тот же ранг или рядом
brief-any = любой ранг
brief-same = один ранг на раунд
brief-same-suit = по раундам
brief-passing = с пасом
brief-sneaky = с довеском
brief-believe = с ответом «Верю»
brief-finish = на места
brief-jokers = { COUNT($count, one: "джокер", few: "джокера", many: "джокеров") }
brief-set-aside = { COUNT($count, one: "карта отложена", few: "карты отложены", many: "карт отложено") }
brief-any-rank-starts = начало с любого ранга
brief-ace-of-spades = начинает { CARD(rank: "ace", suit: "spades") }
brief-callers = проверяет следующий
brief-discard-sets = сброс наборов
brief-claims-suit = масти
brief-leader-taker = заходит взявший
brief-leader-after-taker = заходит следующий за взявшим
brief-open-lead = заход в открытую
brief-passers-out = пас на весь раунд
brief-hand-size = на руках { CARDS($count) }
brief-lives = { COUNT($count, one: "жизнь", few: "жизни", many: "жизней") }

## Rules that cannot go together, and advice on those that can

clash-rounds-believe = Ответ «Верю» завершает раунд, поэтому возможен только в игре по раундам.
clash-rounds-claims = У мастей нет порядка, поэтому заявлять их можно только по раундам.
clash-rounds-leader = Выбрать, кто заходит, можно только в игре по раундам.
clash-rounds-open-lead = Заход в открытую бывает только в игре по раундам.
clash-rounds-passers-out = Пас на весь раунд возможен только в игре по раундам.
clash-believe-leader = С ответом «Верю» своё правило о том, кто заходит.
clash-passers-out = Пас на весь раунд возможен, только если разрешён пас.
clash-hand-size-aside = Если число карт на руках задано, остальные и так отложены. Выберите что-то одно.
clash-hand-size = На { COUNT($seats, one: "игрока", few: "игроков", many: "игроков") } хватит самое большее по { $most }.
clash-lives = В «Жизнях» своя колода и свой порядок ходов, поэтому пункт «{ $rule }» изменить нельзя.
clash-believe-passing = С ответом «Верю» следующий игрок отвечает на каждый ход, поэтому пасовать нельзя.
clash-sets-jokers = Джокер не входит ни в один набор, поэтому сброс наборов возможен только без джокеров.
clash-set-aside = Отложить можно не больше половины карт, здесь это { $half }.
advice-few-ranks = При { COUNT($seats, one: "игроке", few: "игроках", many: "игроках") } каждому выпадает лишь { COUNT($asked, one: "ранг", few: "ранга", many: "рангов") } из { $ranks }, и партии затягиваются.
advice-master-as-expert-lives = Мастер просчитал «Жизни» для двух, трёх и четырёх игроков. За этим столом он сыграет как Эксперт.
advice-master-as-expert = Мастер знает игру на 3–6 мест, вверх или вниз, с лимитом от четырёх карт за ход, с любым началом и без других особых правил. За этим столом он сыграет как Эксперт.

## The rules in force, in words

rules-deal = Раздают { $packs ->
    [1] колоду в
    [one] { $packs } колоду по
    [few] { $packs } колоды по
   *[many] { $packs } колод по
} { $size ->
    [40] 40 карт (без восьмёрок, девяток и десяток)
    [36] 36 карт (от шестёрок до тузов)
    [32] 32 карты (от семёрок до тузов)
   *[other] { CARDS($size, case: "acc") }
}{ $aside ->
    [0] .
    [one] , но { CARDS($aside, case: "acc") } откладывают не глядя.
    [few] , но { CARDS($aside, case: "acc") } откладывают не глядя.
   *[many] , но { CARDS($aside, case: "acc") } откладывают не глядя.
} Ваша цель — избавиться от своих карт.
rules-deal-hands = Каждому сдают { CARDS($hand, case: "acc") } из { $packs ->
    [1] колоды в
    [one] { $packs } колоды по
    [few] { $packs } колод по
   *[many] { $packs } колод по
} { CARDS($size, case: "acc") }. Остальные откладывают не глядя. Ваша цель — избавиться от своих карт.
rules-jokers = В игре { WILDCARDS($count) }. Джокер заменяет { $suits ->
    [yes] любую масть
   *[no] любой ранг
}, даже если положить только его.
rules-ace-starts = Начинает { $packs ->
    [1] тот
    [one] один из тех
    [few] один из тех
   *[many] один из тех
}, у кого { CARD(rank: "ace", suit: "spades") }; ходить с него не обязательно.
rules-ace-undealt = Если он никому не достался, первого игрока выбирает жребий.
rules-turn = В свой ход положите в стопку { $most ->
    [1] одну карту рубашкой вверх и назовите её { $suits ->
        [yes] масть.
       *[no] ранг.
    }
   *[other] от 1 до { CARDS($most, case: "gen") } рубашкой вверх и заявите, что все они { $suits ->
        [yes] одной масти.
       *[no] одного ранга.
    }
} Врать можно.
rules-turn-no-limit = В свой ход положите в стопку сколько угодно карт рубашкой вверх и заявите, что все они { $suits ->
    [yes] одной масти.
   *[no] одного ранга.
} Врать можно.
rules-any-rank = На каждом ходу заявляйте любой ранг.
rules-rounds = Игра идёт по раундам. Кто заходит, называет { $suits ->
    [yes] любую масть, и все заявляют её
   *[no] любой ранг, и все заявляют его
} до конца раунда.
rules-open-lead = Игра идёт по раундам. Кто заходит, кладёт одну карту в открытую; её не проверяют. До конца раунда все заявляют её { $suits ->
    [yes] масть.
   *[no] ранг.
}
rules-open-lead-joker = Кто заходит с джокера, называет { $suits ->
    [yes] любую масть.
   *[no] любой ранг.
}
rules-first-any = Первый игрок называет любой ранг.
rules-first-aces = Начинают с тузов.
rules-then-up-or-down = Дальше заявляйте ранг на один выше или ниже прошлой заявки. { CAP(RANKS(rank: "king")) } и тузы — соседи.
rules-then-same-up-or-down = Дальше заявляйте тот же ранг, что в прошлой заявке, либо на один выше или ниже. { CAP(RANKS(rank: "king")) } и тузы — соседи.
rules-then-up = Дальше каждый ход на ранг выше: после { OFRANKS(rank: "king") } идут тузы, затем { RANKS($lowest) }.
rules-then-down = Дальше каждый ход на ранг ниже: после { OFRANKS($lowest) } идут тузы, затем { RANKS(rank: "king") }.
rules-from-aces-up = На первом ходу идут тузы, на втором { RANKS($lowest) }, и так до { OFRANKS(rank: "king") }, а потом снова тузы.
rules-from-aces-down = На первом ходу идут тузы, на втором { RANKS(rank: "king") }, и так до { OFRANKS($lowest) }, а потом снова тузы.
rules-no-passing = Пасовать нельзя: нет нужных карт — придётся блефовать.
rules-pass-in-rounds = Можно пасовать, если заход не ваш. Когда все спасуют подряд, стопку не глядя убирают в отбой, а заходит тот, кто клал карты последним.
rules-passers-out = Можно пасовать, если заход не ваш. Тогда вы не ходите до конца раунда, но проверять можете. Когда спасуют все, стопку не глядя убирают в отбой, а заходит тот, кто клал карты последним.
rules-pass = Можно пасовать.
rules-pass-moves-on = Можно пасовать; ранг при этом меняется.
rules-first-cannot-pass = Только не на первом ходу.
rules-all-passed = Если все спасовали подряд, следующий обязан ходить.
rules-sneaky = Можно подложить до { CARDS($extras, case: "gen") } сверх заявки; это всегда считается блефом. Выкладывая последние карты, число нужно назвать честно.
rules-believing = На ход отвечает только следующий игрок. Можно добавить свои карты или завершить раунд, сказав «верю» или «не верю», — тогда карты хода открывают.
rules-believing-outcome = Угадали с «не верю» — стопку берёт обманщик, угадали с «верю» — она уходит в отбой; в обоих случаях заход ваш. Не угадали — берёте стопку, а заходит следующий за вами.
rules-callers-anyone = Каждый ход может проверить любой из соперников. Засчитывается первая проверка, и карты этого хода открывают.
rules-callers-next = Проверить ход может только следующий игрок. Тогда карты этого хода открывают.
rules-call-outcome = Если хоть одна карта ложная, всю стопку берёт обманщик. Если все верные — тот, кто проверял.
rules-leader-right = На этом раунд кончается, и заходит тот, кто оказался прав.
rules-leader-taker = На этом раунд кончается, и заходит тот, кто взял стопку.
rules-leader-after-taker = На этом раунд кончается, и заходит следующий за тем, кто взял стопку.
rules-sets = Если после раздачи или взятия стопки у вас все { CARDS($copies) } одного ранга, их открывают и убирают в отбой. { $suits ->
    [yes] Заявлять по-прежнему можно любую масть.
   *[no] Этот ранг больше не заявляют.
} Если это были ваши последние карты, вы { $places ->
    [yes] выходите.
   *[no] побеждаете.
}
rules-finish-first = Побеждает тот, кто первым избавится от карт, если только его не поймают на последнем ходу.
rules-finish-places = Вы выходите, если вас не поймали на последнем ходу. Остальные играют за места, пока с картами не останется один проигравший.
rules-lives-aim = В начале игры у каждого { COUNT($lives, one: "жизнь", few: "жизни", many: "жизней") }. Побеждает тот, кто продержится дольше всех.
rules-lives-pack = В колоде { CLAIM($each, rank: "queen") }, { CLAIM($each, rank: "king") }, { CLAIM($each, rank: "ace") } и { WILDCARDS($jokers) }; джокер заменяет любой ранг. В каждой раздаче вы получаете пять карт, а жребий выбирает её ранг: { RANKS(rank: "queen") }, { RANKS(rank: "king") } или тузы.
rules-lives-turn = В свой ход положите от одной до трёх карт рубашкой вверх и заявите, что они этого ранга. Врать можно, пасовать нельзя.
rules-lives-call = Проверить может только следующий игрок с картами. Ход открывают, и тот, кто неправ, теряет жизнь. Раздача кончается, а следующую начинает проигравший.
rules-lives-safe = Если ваши последние карты не проверили, до конца раздачи вы в домике. Когда карты остаются у одного игрока, он обязан проверить последний ход.

## Moves that the rules refuse

illegal-game-over = Игра окончена
illegal-no-seat = Места { $seat } нет
illegal-seat-out = Этот игрок уже вне игры
illegal-out-of-turn = Сейчас ход другого игрока
illegal-own-claim = Нужно дождаться, пока остальные ответят на заявку
illegal-not-next = На ход отвечает только следующий игрок
illegal-answered = Этот игрок уже отказался от проверки
illegal-claim-open = Сначала нужно ответить на заявку
illegal-no-believing = В этих правилах нет ответа «Верю»: проверьте ход или играйте дальше
illegal-no-claim = Нет заявки, на которую можно ответить
illegal-pass-now = Сейчас пасовать нельзя
illegal-no-passing = В этих правилах нет паса
illegal-no-cards = Для хода нужна хотя бы одна карта
illegal-not-held = Карты { $card } нет на руках
illegal-too-few-held = На руках нет столько карт { $card }
illegal-rank = Сейчас идут { OR($due) }, а не { RANKS($rank) }
illegal-not-a-rank = Сейчас идут { OR($due) }, и ничего другого
illegal-lead-size = Заходят одной картой, в открытую
illegal-lead-false = Открытую карту нужно назвать честно
illegal-count = Число в заявке должно быть целым, от 1
illegal-over-claimed = Нельзя заявить больше карт, чем положено в стопку
illegal-over-limit = Заявить можно не больше { CARDS($most, case: "gen") }
illegal-no-sneaking = По этим правилам нельзя заявить меньше карт, чем вы кладёте
illegal-sneaking-out = Выкладывая последние карты, число нужно назвать честно
illegal-too-many-extras = Сверх заявки можно положить не больше { CARDS($extras, case: "gen") }

## What a chat app shows under a pasted link

preview-site = Верю не верю
preview-picture = Веер игральных карт: три туза и семёрка
preview-game = «Верю не верю»: карточная игра с блефом
preview-game-text = Играйте с компьютером, семьёй или друзьями. Без установки, регистрации и рекламы.
preview-room = Сыграем в «Верю не верю»?
preview-room-text = Откройте ссылку и садитесь за стол. Без установки и регистрации.
preview-review = Кто врал в этой партии в «Верю не верю»?
preview-review-text = Пересмотрите её с открытыми картами.

## Why a game's record, from a file or a link, cannot be opened. Each follows a colon.

record-in-game = партия { NUMBER($game, useGrouping: 0) }, { $cause }
record-in-turn = ход { NUMBER($turn, useGrouping: 0) }: { $cause }
record-in-deal = раздача: { $cause }
record-in-rules = rules: { $cause }
record-in-text = строка { NUMBER($line, useGrouping: 0) }, столбец { NUMBER($column, useGrouping: 0) }: { $cause }
record-bad-field = поле "{ $field }" отсутствует или содержит ошибку
record-empty = файл пуст: в нём нет записи
record-encoding = кодировка файла не годится для JSON: байт { NUMBER($byte, useGrouping: 0) } — не { $encoding }. Сохраните файл в UTF-8
record-too-deep = в JSON слишком глубокая вложенность
record-cut-short = это некорректный JSON (он обрывается)
record-not-json = это некорректный JSON
record-long-number = в JSON слишком длинное число
record-no-format = это не запись партии: в ней нет "format": "{ $format }"
record-version = версия записи — { $found }, а этот выпуск читает версии до { $latest }
record-surrogate = в тексте половина суррогатной пары Юникода
record-too-many-turns = ходов { $count }, а предел — { $most }
record-list-length = в { $field } указано мест: { $count }, а их { $seats }
record-earlier = в earlier нужны times и chances для всех мест, а их { $seats }
record-not-a-seat = в { $field } должно быть место от 0 до { $last }, а не { $found }
record-places = в places указано { $said }, а по ходам выходит { $played }
record-wrong-seat = ходить должно место { $due }, а не { $seat }
record-no-answerer = места { $seat } нет, и ответить оно не может
record-pass = у паса нет карт, и на него не отвечают
record-no-move = в ходе нужны "cards" и либо "rank", либо "suit", или же "pass": true
record-two-endings = в ходе может быть только одно из полей "caller", "believer" и "open"
record-not-a-rank = { $found } — не ранг: пишите A, от 2 до 10, T, J, Q или K
record-not-a-suit = { $found } — не масть: пишите C, D, H или S
record-not-answered = на этот ход никто не отвечает, поэтому так он кончиться не может
record-deal-rank = в игре с жизнями каждой раздаче нужен "rank": Q, K или A
record-deals-without-lives = "rank" и "later_deals" бывают только в игре с жизнями
record-deal-missing = в "later_deals" нет раздачи { $deal }
record-too-many-deals = раздач { $count }, а в этой партии их может быть не больше { $most }
record-lives-pack = { $card } сдать нельзя: в колоде только { RANKS(rank: "queen") }, { RANKS(rank: "king") } и тузы, по { $each }, и джокеры
record-not-a-card = { $found } — не карта: пишите ранг и масть, например AS, 7H или 10D
record-hand-count = рук { $hands }, а игроков { $players }
record-empty-hand = месту { $seat } не сдано карт
record-extra-jokers = на руках больше джокеров, чем по этим правилам ({ $count })
record-not-in-pack = { $card } нет в колоде из { CARDS($size, case: "gen") }
record-dealt-again = карта { $card } сдана { TIMES($count) }, а packs равно { $packs }
record-no-such-game = партии { NUMBER($game, useGrouping: 0) } нет: файл кончается партией { NUMBER($last, useGrouping: 0) }
record-damaged = сохранённая запись повреждена
record-too-long = в партии { COUNT($count, one: "ход", few: "хода", many: "ходов") }, а для разбора можно не больше { $most }
record-unfinished = партия не доиграна (в ней { COUNT($count, one: "ход", few: "хода", many: "ходов") }), а разобрать можно только законченную
record-long-link = ссылка длиннее предела в { COUNT($most, one: "символ", few: "символа", many: "символов") }
record-large-link = после распаковки ссылка больше предела в { $most } МБ
record-broken-link = ссылка по дороге оборвалась или изменилась. Попросите прислать её снова

## Names that the table gives

seat-guest = Гость
seat-computer = Компьютер
seat-stand-in = Дублёр ({ $player })
seat-computer-for = Компьютер ({ $player })
seat-left = { $player } (не в игре)

## Why a move was refused

refusal-paused = Игра на паузе
refusal-not-dealt = Карты ещё не розданы
refusal-watching = В этой партии вы зритель
refusal-other-turn = Сейчас идёт другой ход
refusal-can-be-called = Прошлый ход ещё можно проверить
refusal-not-your-turn = Сейчас не ваш ход
refusal-not-your-seat = Это не ваше место
refusal-which-seat = Укажите, кто отвечает
refusal-no-such-play = Такого хода нет, отвечать не на что
refusal-answered = Вы уже ответили на этот ход
refusal-too-late = Поздно: этот ход уже позади
refusal-moved-on = Игра уже ушла вперёд
refusal-not-shared = Ширма есть только на общем устройстве
refusal-no-cover = Ширмы нет, открывать нечего
refusal-cannot-look = Заглянуть в карты может только тот, кто ещё может проверить
refusal-not-lesson = Это только для учебной партии
refusal-not-alone = Пропустить это можно только в игре без других людей
refusal-cannot-skip = Перейти к итогу можно, только когда все люди вне игры
refusal-no-hints = Подсказки даются для ваших решений: в игре с компьютером или с разрешения хозяина
refusal-not-first = { $player } успевает раньше

## Why a set-up was refused

refusal-person-in-room = Люди входят в комнату по ссылке, поэтому в её настройках только компьютеры
refusal-no-seat-left = Оставьте хотя бы одно место для человека
refusal-no-person = Хотя бы одно место должен занять человек
refusal-nobody-sitting = За столом никого: играть должен хотя бы один человек
refusal-known-deal = Заданная раздача возможна, только когда один человек играет с компьютером
refusal-no-such-tour-table = В турне нет стола { $table }. Есть такие: { JOIN($tables, ", ") }
refusal-tour-fixed = Стол турне — для одного человека: правила и соперники там свои, а карты тасуют заново
refusal-screen-needs-room = Большой экран может открыть только комнату
refusal-bad-deal = Эту раздачу сыграть нельзя: { $cause }
refusal-deal-over = Эти ходы завершают партию, играть больше нечего
refusal-no-such-level = Уровня { $level } нет. Есть такие: { JOIN($levels, ", ") }
refusal-long-name = Имя — не длиннее { COUNT($most, one: "символа", few: "символов", many: "символов") }

## Why something was refused in a room

refusal-host-only = Это может только хозяин комнаты
refusal-rooms-only = Это только для онлайн-комнат
refusal-public-table = У общего стола нет хозяина, и менять за ним ничего нельзя
refusal-play-now-off = Этот сервер не сажает за один стол незнакомых. Но можно сыграть с друзьями в комнате
refusal-screen = Большой экран только показывает комнату
refusal-dealt = В этой партии карты уже розданы
refusal-mid-game = Правила и места можно менять только между партиями
refusal-no-such-guest = Такого гостя в комнате нет
refusal-nothing-to-pause = Партия не идёт, пауза не нужна
refusal-no-such-seats = Ни одного из этих мест в следующей партии нет
refusal-hints-need-member = Укажите, кому в этой комнате включить подсказки
refusal-hints-need-people = Включать подсказки отдельным игрокам можно, только когда играют несколько человек
refusal-hints-need-seat = Для подсказок укажите место, где сидит человек
refusal-locked = Комната закрыта. Попросите хозяина открыть её
refusal-no-name = Введите имя, чтобы вас узнали
refusal-link-used = Эта личная ссылка уже использована или заменена. Попросите своё место в комнате
refusal-link-for-screen = Личная ссылка переносит человека, а не большой экран
refusal-no-seat-to-move = Перенести можно только место в онлайн-комнате
refusal-not-asked = Этот человек не просит ваше место
refusal-allowed-already = Вы это уже разрешили
refusal-nobody-asking = Сейчас об этом никто не просит
refusal-asker-has-cards = С картами в этой партии нельзя занять другое место
refusal-own-seat = Это ваше место: его можно уступить, но не одобрить перенос
refusal-full = Комната заполнена: её предел — { COUNT($most, one: "человек", few: "человека", many: "человек") }, считая зрителей
refusal-screens-full = Комната уже на { COUNT($most, one: "экране", few: "экранах", many: "экранах") }. Хозяин может отключить один
refusal-browser-has-cards = В этом браузере уже играет { $player }. Сначала выйдите здесь из комнаты
refusal-try-afresh = Попробуйте войти заново

## Why a device is no longer at its table

goodbye-no-place = У этого браузера нет места за тем столом.
goodbye-left = Вы вышли из-за стола.
goodbye-removed = Хозяин удалил вас из комнаты.
goodbye-dropped-idle = Вы не сделали ход вовремя, поэтому за вас доиграл компьютер, а новую партию раздали без вас.
goodbye-dropped-away = Вас не было, и новую партию раздали без вас.
goodbye-dropped-alone = Здесь больше никого не осталось, поэтому вы переходите за стол с другими людьми.
goodbye-dropped-closed = Сыграно столько партий, что стол закрылся.
goodbye-screen-left = Этот экран вышел из комнаты.
goodbye-screen-removed = Хозяин отключил этот экран.
goodbye-moved = Ваше место перенесено в другой браузер.
goodbye-expired = Срок этого стола истёк: сервер удаляет столы, за которыми давно не играли.
goodbye-damaged = Продолжить нельзя: сохранённая партия повреждена.
goodbye-tabs = Слишком много вкладок с этим столом: закройте одну.
goodbye-flood = Слишком много сообщений.
goodbye-no-hello = Первым сообщением должно быть hello.
goodbye-moved-with-approval = Ваше место перенесено в другой браузер. Кто разрешил: { $players }.
goodbye-table-full = Этот стол достиг предела ходов и других изменений ({ $most }). Откройте новый.
goodbye-sockets = Из вашей сети слишком много подключений.

## Trouble at the server

trouble-store = Сейчас не удаётся сохранять ходы. Игра продолжится, как только получится.
trouble-bug = За этим столом что-то пошло не так.
trouble-bug-retrying = За этим столом что-то пошло не так. Пробуем продолжить.
refusal-table-full = За этим столом негде сохранить ещё одну партию: откройте новый
refusal-second-hello = Это соединение уже отправило hello
refusal-long-message = Предел для сообщения — { COUNT($most, one: "байт", few: "байта", many: "байт") }
refusal-unreadable = Не удалось прочитать сообщение: { $cause }
refusal-too-many-messages = Слишком много сообщений сразу: подождите немного
refusal-too-many-reactions = Слишком много реакций сразу: подождите немного
refusal-too-many-hints = Слишком много подсказок сразу: подождите немного

## Why a request was refused

problem-other-site = Запросы с других сайтов не принимаются
problem-cut-short = Запрос оборвался
problem-no-such-room = Комнаты с таким кодом нет. Уточните его у хозяина.
problem-no-such-game = По этой ссылке нет законченной партии. Проверьте ссылку.
problem-game-expired = Ссылка устарела: сервер хранит партии не вечно.
problem-busy = Сервер занят разборами. Попробуйте чуть позже.
problem-database = Серверу недоступна база данных. Попробуйте чуть позже.
problem-over-megabytes = Слишком большой размер: предел — { $most } МБ
problem-over-kilobytes = Слишком большой размер: предел — { $most } КБ
problem-too-many-tables = Из вашей сети слишком много новых столов. Попробуйте через минуту.
problem-too-many-joins = Из вашей сети слишком много попыток войти. Попробуйте через минуту.
problem-too-many-reviews = Из вашей сети слишком много разборов. Попробуйте через минуту.
problem-too-many-guesses = Из вашей сети слишком много неверных кодов. Попробуйте через минуту.
problem-unreviewable = Разбор невозможен: { $cause }.
problem-unreachable = Сервер не ответил. Проверьте связь и попробуйте снова.

## The static site

problem-storage = Хранилище браузера заблокировано или заполнено.
problem-storage-unreadable = Хранилище браузера сейчас не читается.
problem-not-in-browser = В этом браузере такой партии нет. Чтобы показать партию другу, нажмите «Поделиться» в её разборе и отправьте ссылку.
problem-no-rooms = Для комнат нужен сервер, а эта копия игры работает только в вашем браузере.
problem-restarted = При этом игра остановилась и запустилась заново.
problem-faulty-record = в записи партии «{ $name }» ошибка ({ $cause })
problem-large-file = файл больше предела в { $most } МБ

## The guided game

lesson-1-before = Побеждает тот, кто первым сбросит карты. Сейчас идут тузы, у вас их два: выберите оба и ходите.
lesson-1-during = Это правда, так что проверка вам не страшна.
lesson-2-before = С каждым ходом ранг растёт, поэтому { colour-purple } заявит двойки.
lesson-2-during = Проверить может любой, но ошибка стоит всей стопки. Нажмите «Дальше».
lesson-3-before = Теперь { colour-green } заявит тройки.
lesson-3-during = Две тройки? У вас три из четырёх, так не бывает. Проверьте!
lesson-3-reveal = Попался! Обманщик берёт всю стопку.
lesson-4-before = Идут четвёрки, а у вас их нет: придётся блефовать. Выдайте за них свои три тройки.
lesson-4-during = Не подавайте виду…
lesson-5-before = Никто не проверил. Сошло с рук!
lesson-5-during = Одна пятёрка — похоже на правду. Нажмите «Дальше».
lesson-6-before = { colour-green } заявит шестёрки, а потом ваш ход: семёрки.
lesson-6-during = До победы одна карта, не рискуйте. Нажмите «Дальше».
lesson-7-before = Последнюю карту почти всегда проверяют, так что нужна верная. У вас как раз такая: ходите.
lesson-7-during = Кто-нибудь точно не поверит…
lesson-7-reveal = Всё честно: { colour-purple } берёт стопку, а вы побеждаете!
lesson-lives-1-before = В этой раздаче идут только { RANKS(rank: "queen") }. Сыграйте две отмеченные карты.
lesson-lives-1-during = { banner-lives }
lesson-lives-2-before = { colour-purple } не решается проверить и кладёт от одной до трёх карт.
lesson-lives-2-during = Эту заявку оценивает { colour-green }. Следующую — вы.
lesson-lives-3-before = Верных карт всего восемь: шесть { OFRANKS(rank: "queen") } и два джокера. Пять из них сдали вам.
lesson-lives-3-during = Ещё три? У вас было пять из восьми, и две заявляет { colour-purple }. Проверьте!
lesson-lives-3-reveal = Блеф! Здесь у всех по одной жизни, и { colour-green } выбывает. В быстрой игре их три.
lesson-lives-4-before = Проверка завершает раздачу. Теперь идут { RANKS(rank: "king") }. Блефуйте тузами, а правду приберегите.
lesson-lives-4-during = Не подавайте виду…
lesson-lives-5-before = Сошло с рук! Теперь у вас только верные карты.
lesson-lives-5-during = Один { RANK(rank: "king") } — похоже на правду, а рисковать вам незачем. Играйте дальше.
lesson-lives-6-before = Джокер заменяет любой ранг. Сыграйте все три карты.
lesson-lives-6-during = У последнего игрока с картами нет выбора: придётся проверять.
lesson-lives-6-reveal = Всё честно! Жизнь осталась только у вас: это победа.
lesson-reason = Следует сценарию учебной партии.

## Buttons and words that many screens share

app-name = Верю не верю
language-title = Язык
language-not-loaded = Не удалось загрузить язык. Подключитесь к интернету и попробуйте снова.
language-unknown = Перевода для «{ $language }» пока нет.
app-tab = { $title } · { app-name }
button-done = Готово
button-cancel = Отмена
button-ok = ОК
button-back = Назад
button-close = Закрыть
button-try-again = Повторить
button-copy = Копировать
button-remove = Убрать: { $name }
button-share = Поделиться
button-start-page = Главная
button-to-start-page = На главную
link-copied = Ссылка скопирована
link-not-copied = Браузер не даёт скопировать. Ссылка выделена: скопируйте её сами.
page-announcements = Объявления
page-not-loaded = Не удалось загрузить. Проверьте связь и попробуйте снова.
page-missing = Такой страницы нет
page-missing-text = Возможно, ссылка оборвалась.
page-your-name = Ваше имя
page-may-sleep = Пока вы ждёте, экран может погаснуть. Включите его — и вы снова за столом.
page-safari-forgets = Он стирает их, если не заходить семь дней. Партии, сыгранные через значок на экране «Домой» или в Dock, сохраняются.

## The page before the app has started. These go into it as they stand, so they include no others

html-description = Карточная игра с блефом. Играйте с компьютером, передавайте телефон по кругу или создайте комнату для друзей.
html-no-script = Чтобы раздать карты, игре нужен JavaScript.
html-too-old = Этот браузер слишком стар для игры. Чтобы показать комнату на телевизоре, подключите ноутбук и откройте на нём { $address }.

## Reaching a table

connect-ended = Вы не за этим столом
connect-not-open = Стол не открыт
connect-waiting = Садимся за стол…
connect-unreachable = Сервер не отвечает. Продолжаем попытки.

## Settings of one device, and what it says aloud

display-title = Вид
display-language-note = Переводы написаны языковой моделью и не проверены носителями языка.
display-aids = Помощь
display-aids-hint = Отмечает карты, подходящие к заявке, и предлагает разложить их по вашим ходам.
display-large-cards = Крупные карты
display-light = Светлая тема
display-pack = Колода
display-pack-automatic = Авто
display-pack-standard = Обычная
display-pack-spanish = Испанская
display-four-colours = Масти четырёх цветов
display-speech = Озвучка заявок
display-no-voice = На этом устройстве нет своего русского голоса.
display-speech-on = Заявки будут звучать вслух.

aloud-claim = { $player }: { CLAIM($rank, $count) }
aloud-last = { $count ->
    [1] Последняя карта
    [one] Последние карты
    [few] Последние карты
   *[many] Последние карты
}
aloud-call = { $player }: { $word }
aloud-believe = { WHO($player) ->
    [you] Вы верите
   *[other] { $player } верит
}
aloud-bluff = Блеф
aloud-true = Всё честно

## The start page

start-motto = Ври красиво. Верь с умом.
start-hero-claim = Четыре туза.
start-way = Как играем
start-computer = Компьютер
start-device = По кругу
start-online = Онлайн
start-level = Уровень
start-mixed-levels = За столом разные уровни.
start-players = Игроки
start-people = Люди
start-computers-join = С вами { COUNT($count, one: "компьютер", few: "компьютера", many: "компьютеров") }.
start-pass-round = Передавайте устройство по кругу. Карты скрыты ширмой, пока владелец её не уберёт.
start-name-seats = Ввести имена
start-invited = Пригласили? Введите код
start-name-is-for = Только для игры с друзьями
start-create-room = Новая комната
start-deal = Раздать
start-quick = Быстрая игра
start-quick-note = «Жизни», 3 минуты
start-local-game = { $game }
start-daily-new = Ещё не сыграна
start-daily-unfinished = Не доиграна
start-daily-won = Победа
start-daily-played = Сыграна
start-daily-streak = { COUNT($count, one: "день", few: "дня", many: "дней") } подряд
start-tour-table = Стол { $number }
start-tour-stars = { COUNT($count, one: "звезда", few: "звезды", many: "звёзд") }
start-more = Ещё
start-learn = Впервые? Научим за минуту
start-rooms-at = Комнаты работают на { $host }. Ваши правила перенесутся туда.
start-no-server = Для игры онлайн нужен сервер, а эта копия работает только в вашем браузере. Вот ещё два способа сыграть с другом.
start-play-online = Играть онлайн
start-play-now = Играть сразу
start-with-anyone = { $game }, с кем угодно
start-with-friends = С друзьями
start-share-device = На одном устройстве
start-send-deal = Послать другу раздачу

resume-game = Продолжить
resume-room = В комнату { $code }
resume-earlier = Ещё { COUNT($count, one: "начатая партия", few: "начатые партии", many: "начатых партий") }

find-title = Найти комнату
find-page = Войти в комнату
find-code = Код комнаты
find-button = Найти
find-no-code = Введите шесть букв и цифр с экрана хозяина.
find-big-screen = Сделать это устройство большим экраном

## A link that carries house rules

link-taken = Настройки ниже взяты из вашей ссылки.
link-not-taken = Ваши настройки не изменились.
link-cut-short = Ссылка повреждена: у неё нет конца.
link-bad-value = Ссылка повреждена: у «{ $field }» не может быть значения «{ $value }».
link-bad-seats = Ссылка повреждена: мест за столом от { $fewest } до { $most }, а не { $count }.

## House rules

setup-title = Свои правила
setup-show = Показать
setup-rules = Правила
setup-seats = Места
setup-table = Стол
setup-link = Ссылка
setup-link-name = Ссылка на эти настройки
setup-presets = Варианты
picker-group-suggested = Вам может подойти
picker-group-classic = Классика и её вариации
picker-group-quick = Быстрая игра
picker-group-world = Игры разных стран
picker-where = { JOIN($countries, ", ") }
picker-name-in = { $name } ({ JOIN($countries, ", ") })
picker-reset = Сброшено: { JOIN($rules, ", ") }.
picker-undo = Вернуть
setup-your-own = Настройте под себя
setup-more-rules = Ещё правила
setup-number = { $number }
setup-seconds = { $count } с
setup-minutes = { $count } мин
setup-seats-hint = Все люди играют на этом устройстве.
setup-seat-list = Места в порядке ходов
setup-seat-count = { COUNT($count, one: "место", few: "места", many: "мест") }
setup-seat = место { $number }
setup-seat-name = Имя на месте { $number }
setup-seat-player = Игрок на месте { $number }
setup-person = Человек
setup-no-person = На всех местах компьютеры. Отдайте хотя бы одно человеку.

## The daily deal

today-title = Раздача дня
today-other-day = Раздача дня
today-too-early = Ещё рано
today-too-early-text = Эта раздача появится в свой день.
today-no-such-day = Такого дня нет
today-opponents = Ваши соперники
today-same-cards = Сегодня у всех одни и те же карты. В зачёт идёт первая попытка, даже недоигранная.
today-same-cards-tomorrow = Завтра у всех одни и те же карты. В зачёт идёт первая попытка, даже недоигранная.
today-past = В тот день эти карты были у всех. Серию они не продлят.
today-waiting = Ваша первая попытка ждёт вас.
today-first-try = Первая попытка: { $outcome }.
today-won = победа за { COUNT($count, one: "ход", few: "хода", many: "ходов") }
today-lost = поражение, на руках { CARDS($count) }
today-unfinished = не доиграно
today-not-played = не сыграно
today-day = { $weekday }: { $outcome }
today-new-tomorrow = Завтра будет новая раздача.
today-again = Ещё раз, без зачёта
today-your-streak = Ваша серия
today-streak = Серия: { COUNT($count, one: "день", few: "дня", many: "дней") }
today-best = Рекорд: { $best } · Побед: { $won } из { $played }
today-week = Последние семь дней
today-line = Строка для друзей
today-line-result = «{ app-name }», { $date }, соперники — { $levels }: { $outcome }.
today-line-streak = { COUNT($count, one: "день", few: "дня", many: "дней") } подряд.
today-send-text = По этой ссылке друг получит те же карты, что и вы. Каждый сыграет ими с компьютером, а потом сравните итоги.
today-send-link = Ссылка на раздачу дня
today-send-play = Сыграть самим
today-copied = Скопировано
today-not-copied = Браузер не даёт скопировать. Строка выделена.

## The tour: thirteen tables (games) that get harder. Names are as in regular-…

tour-title = Турне
tour-about = Победите за столом, и откроется следующий. После трёх поражений — тоже.
tour-table = Стол { $number }: { $name }
tour-stars = Звёзд: { $count } из { $most }
tour-closed = Пока закрыт
tour-play = Играть
tour-start = Начнём
tour-next = Следующий
tour-all = Все столы
tour-goals = Звёзды этого стола
tour-win = Выиграть партию
tour-needs-win = Звёзды дают только за выигранную партию.
tour-progress = { $count } из { $most }
tour-earned = Звезда получена
tour-opened = Следующий стол открыт. К этому можно вернуться когда угодно.
tour-complete = Вы победили за всеми столами турне!

tour-thimble-intro = Напёрсток совсем не умеет врать. Следите за его глазами!
tour-thimble-rule = Сбросьте карты раньше всех. Сначала идут тузы, потом двойки, потом тройки. Нет нужной карты? Положите любую и притворитесь: это блеф. Поймаете обманщика — он берёт стопку. Ошибётесь — берёте вы.
tour-clover-intro = По лицу Ромашки тоже кое-что видно. Но что?
tour-clover-rule = Последнюю карту обычно проверяют, так что постарайтесь закончить честно.
tour-dumpling-intro = По лицу Пончика ничего не понять. Считайте, сколько карт он кладёт.
tour-dumpling-rule = В колоде два джокера. Джокер заменяет любую карту, и это всегда честно.
tour-turnip-intro = На иные заявки Сэр Редис бросается не глядя, а здесь это стоит жизни.
tour-turnip-rule = У вас три жизни и пять новых карт в каждой раздаче. Все заявляют один ранг, джокеры тоже верны. Проверяет только следующий игрок, и кто неправ, теряет жизнь.
tour-marigold-intro = Незабудка раздаёт всю колоду и терпеть не может таскать тяжести.
tour-marigold-rule = Это классика. Розданы все карты, так что ваши собственные могут выдать чужой блеф.
tour-velvet-intro = Чем выше стопка, тем смелее Бархат.
tour-velvet-rule = Что заявить, решаете вы: ранг на один выше прошлой заявки или на один ниже.
tour-barnacle-intro = Ракушка не забывает тех, кто её поймал.
tour-barnacle-rule = Можно пасовать, если заход не ваш. Тогда вы не ходите до конца раунда, но проверять можете. Когда спасуют все, стопку не глядя убирают в отбой, а заходит тот, кто клал карты последним.
tour-tumble-intro = Юла любит начинать каждое представление с фокуса.
tour-tumble-rule = Игра идёт по раундам. Кто заходит, называет ранг, и все заявляют его любым числом карт или пасуют. Проверка завершает раунд, и заходит тот, кто прав.
tour-nettle-intro = Крапива принесла испанскую колоду. А на ошибках она не учится.
tour-nettle-rule = Заявляйте масти, по одной карте. Кто заходит, называет масть, и все заявляют её до проверки. Проверяет только следующий игрок.
tour-hawthorn-intro = Ясень играет на жизни и опасается лишь тех, кто его опережает.
tour-hawthorn-rule = Снова «Жизни»: один ранг на раздачу, проверяет только следующий игрок, и кто неправ, теряет жизнь.
tour-juniper-intro = Рябина слишком учтива, чтобы не верить тому, кто говорит первым.
tour-juniper-rule = Все заявляют ранг захода. Следующий игрок добавляет свои карты, верит или не верит. Поверите правде — стопка уйдёт в отбой, поверите блефу — возьмёте её.
tour-quill-intro = Свиток сосчитает что угодно, но в одном числе никогда не сомневается.
tour-quill-rule = Можно подложить до двух карт сверх заявки. Это всегда блеф.
tour-master-intro = У Мастера привычек нет, зато он ищет ваши.
tour-master-rule = Это классика. Мастер замечает, как часто вы блефуете и проверяете, так что играйте по-разному.

feat-catch = { $count ->
    [1] Раскрыть блеф
   *[other] Раскрыть блеф { TIMES($count) }
}
feat-catch-lead = { TIMES($count) } раскрыть блеф в начале стопки
feat-sure-calls = Проверить { TIMES($count) } и ни разу не ошибиться
feat-believe = Поверить честному ходу
feat-bluff = Удачно сблефовать { TIMES($count) }
feat-big-bluff = Удачно сблефовать, положив { CARDS($count, case: "acc") }
feat-court-bluff = Удачно сблефовать { TIMES($count) }, заявив { OFRANKS(rank: "jack") }, { OFRANKS(rank: "queen") } или { OFRANKS(rank: "king") }
feat-sneak = Незаметно подложить лишнюю карту
feat-bait = { TIMES($count) } выманить проверку на честный ход
feat-never-caught = Ни разу не попасться на блефе
feat-true-finish = { $count ->
    [1] Закончить честным ходом
   *[other] Закончить честным ходом из { CARDS($count, case: "gen") }
}
feat-keep-lives = Победить, сохранив { COUNT($count, one: "жизнь", few: "жизни", many: "жизней") }

## Your games

games-title = Ваши партии
games-won = Победы
games-bluffs-passed = Удачный блеф
games-calls-right = Верные проверки
games-part = { $part } из { $whole }
games-none-yet = Пока нет
games-by-level = Победы и серии по уровням
games-column-against = Уровень
games-column-played = Игр
games-column-won = Побед
games-column-streak = Серия
games-column-best = Рекорд
games-mixed = Разные уровни
games-empty = Партий пока нет
games-empty-text = Доиграйте партию, и она появится здесь: узнаете, кто врал.
games-play = Сыграть
games-recent = Недавние партии
games-winner = { WHO($player) ->
    [you] Вы победили
   *[other] Победа: { $player }
}
games-against = Соперники: { $levels }
games-daily = Раздача дня, соперники: { $levels }
games-replayed = Переигровка без зачёта, соперники: { $levels }
games-lives-place = Жизни: { ORDINAL($place) } место из { $count }
games-guided = Учебная партия
games-online = Онлайн, { COUNT($count, one: "игрок", few: "игрока", many: "игроков") }
games-device = По кругу, { COUNT($count, one: "игрок", few: "игрока", many: "игроков") }
games-review = Разбор
games-show-more = Показать ещё
games-open-record = Открыть запись
games-import = Импорт
games-export = Экспорт
games-busy = Секунду…
games-kept-here = Список и статистика хранятся только в этом браузере. Перенести их в другой помогут «Экспорт» и «Импорт».
games-clear = Стереть
games-clear-title = Стереть ваши партии?
games-clear-text = Браузер забудет все законченные партии, ваши победы, серии и звёзды. Недоигранные останутся.
games-cleared = Ваши партии стёрты

games-rating = Рейтинг
games-rating-margin = плюс-минус { $margin }
games-rating-from = По { COUNT($count, one: "партии", few: "партиям", many: "партиям") }.
games-rating-early = Судить пока рано.
games-rating-counted = У каждого варианта свой рейтинг, по вашим одиночным партиям с компьютером. Свои правила, завсегдатаи и переигровки не учитываются.
games-rating-preset = Вариант игры
games-rating-graph = { $count ->
    [1] График вашего рейтинга: { $last } после одной партии.
    [one] График вашего рейтинга за { COUNT($count, one: "партию", few: "партии", many: "партий") }: от { $first } до { $last }, минимум { $low }, максимум { $high }.
    [few] График вашего рейтинга за { COUNT($count, one: "партию", few: "партии", many: "партий") }: от { $first } до { $last }, минимум { $low }, максимум { $high }.
   *[many] График вашего рейтинга за { COUNT($count, one: "партию", few: "партии", many: "партий") }: от { $first } до { $last }, минимум { $low }, максимум { $high }.
}
games-rating-level = { $level } { $rating }
games-rating-levels = Рейтинги уровней: { $levels }.
games-graph-game = Партия { $number }
games-trend = Блеф и проверки со временем
games-trend-points = Каждая точка — { COUNT($count, one: "партия", few: "партии", many: "партий") }.
games-trend-early = Для графика нужно сыграть { COUNT($count, one: "партию", few: "партии", many: "партий") }.
games-trend-graph = { $what }, от первых партий к последним: { JOIN($shares, ", ") }.
games-won-of = Побед: { $part } из { $whole }

import-added = { $count ->
    [0] Новых партий нет.
    [one] Добавлена { $count } партия.
    [few] Добавлены { $count } партии.
   *[many] Добавлено { $count } партий.
}
import-repeated = Уже было здесь: { $count }.
import-days = Добавлено раздач дня: { $count }.
import-dropped = Хранятся только последние партии ({ $most }), поэтому удалено: { $count }.
import-nothing = Ничего не импортировано.
import-no-room = Импорт не удался: хранилище браузера заблокировано или заполнено.
import-too-large = Импорт не удался: файл больше предела в { $megabytes } МБ.
import-unreadable = Импорт не удался: файл не читается.
import-encoding = Импорт не удался: кодировка файла — не UTF-8 и не UTF-16. Сохраните его в UTF-8.
import-empty = Импорт не удался: файл пуст.
import-not-json = Импорт не удался: файл обрывается или это не JSON.
import-record = Импорт не удался: это запись партии, её покажет кнопка «{ games-open-record }».
import-format = Импорт не удался: файл сохранён не кнопкой «{ games-export }»: его «format» — { $found }.
import-version = Импорт не удался: версия файла — { $found }, а этот выпуск читает версии от 1 до { $version }.
import-stars = Добавлено звёзд турне: { $count }.
import-unknown-levels = Здесь нет уровня { OR($levels) }, поэтому такие партии не идут в рейтинг.
import-bad-tour = Импорт не удался: в турне запись { $number } содержит { $found }, а нужны название стола «table» и списки «stars» и «lost».
import-bad-stars = Импорт не удался: в турне у записи { $number } звёзды { $found }. За этим столом есть только { $stars }, и без «win» их не бывает.
import-no-list = Импорт не удался: в файле нет списка «{ $field }».
import-bad-game = Импорт не удался: партия { $number } — { $found }, а нужен объект.
import-bad-try = Импорт не удался: раздача дня { $number } — { $found }, а нужен объект.
import-bad-game-field = Импорт не удался: в партии { $number } поле «{ $field }» — { $found }, а ожидается { $wanted }.
import-bad-try-field = Импорт не удался: в раздаче дня { $number } поле «{ $field }» — { $found }, а ожидается { $wanted }.
import-missing = отсутствует
import-want-id = конец ссылки на её разбор
import-want-time = время вида 2026-12-25T17:20:00Z
import-want-lives = целое число жизней
import-want-place = место среди игроков, начиная с 1
import-want-day = дата вида 2026-12-25
import-want-kind = одно из значений { JOIN($kinds, ", ") }
import-want-names = список имён, от { $fewest } до { $most }
import-want-seat = номер одного из её имён, считая с 0
import-want-levels = список уровней
import-want-preset = название варианта, например «classic», или «house»
import-want-record = текст записи
import-want-counts = null или целые числа для { JOIN($counts, ", ") }
import-want-flag = true или false
import-want-outcome = null или id с целыми числами для left и turns

## The static site

site-loading = Готовим игру…
site-not-downloaded = Не удалось скачать игру. Проверьте связь и попробуйте снова.
site-unsupported = В этом браузере игра не запустится. Нужна свежая версия с включённым WebAssembly.
site-crashed = В этом браузере игра всё время останавливается. Сделанные ходы сохранены.
site-unsaved = Хранилище браузера заблокировано или заполнено: партия пропадёт, когда вы закроете страницу.

## How to play

help-title = Как играть
help-guided = Учебная партия за минуту
help-licences = Лицензии
help-lead = Избавляйтесь от карт: кладите их рубашкой вверх и называйте. Говорить правду никто не обязывает.
help-rules = Правила: { $rules }
help-worked = Проверка по шагам
help-last-card = Последняя карта
help-table = За столом
help-keys = Клавиши
help-computers = Компьютерные игроки
help-tips = Советы
help-mistakes = Ошибки новичков
help-questions = Вопросы
help-seats-text = У каждого места свой цвет и значок. Ваше — внизу. Первого игрока выбирает жребий, дальше ходят по часовой стрелке.
help-computers-text = Они не подглядывают. Каждый знает лишь то, что знали бы на его месте вы: свои карты и то, что видел и слышал весь стол. После партии разбор объяснит каждый их ход.
help-last-card-text = Выложить все карты — ещё не конец. Последний ход отмечается для всех, и проверить его можно, как любой другой. Если проверка вскроет блеф, вы берёте стопку и играете дальше. { $places ->
    [yes] Иначе вы выходите и занимаете лучшее из свободных мест.
   *[no] Иначе вы победили.
}
help-last-card-led = Последнюю карту, с которой зашли в открытую, не проверяют.

help-claim = Заявка.
help-claim-text = { $player } ходит, не открывая карт, и говорит: «{ CAP(CLAIM($rank, $count)) }».
help-call = Проверка.
help-call-text = А у вас на руках { CLAIM($rank, $count) }.
help-not-as-claimed = Не { RANK($rank) }
help-proof = Развязка.
help-proof-text = Открываем: { CARD($card) }! { $player } берёт всю стопку. Будь заявка честной, взяли бы вы.
help-call-sure = В колоде их всего четыре, так что это точно блеф.
help-call-doubt = На всех остальных остаётся лишь { $count }, и вы не верите.

help-untimed = Стол ждёт, пока ответят все.
help-timed = У вас { COUNT($count, one: "секунда", few: "секунды", many: "секунд") }, пока тает полоска на кнопке.
help-pick = Выберите и ходите
help-pick-text = Коснитесь карт, чтобы выбрать их, можно и до своего хода; второе касание вернёт карту. На кнопке «Ход» видно, что вы заявите, а метка покажет, правда ли это. Карты можно и перетащить в стопку.
help-due = Следите, что идёт
help-due-text = { $suits ->
    [yes] В ряду мастей у стопки подсвечено, что можно заявить, а ваши карты этой масти обведены жёлтым.
   *[no] В ряду рангов у стопки подсвечено, что можно заявить, а ваши карты этого ранга обведены жёлтым.
}
help-due-next = Ваш следующий ранг написан над картами.
help-choose = Выберите { $suits ->
    [yes] масть
   *[no] ранг
}
help-choose-text = { $suits ->
    [yes] На вашем заходе заявка следует за выбранными картами. Чтобы заявить другое, коснитесь другой масти.
   *[no] Заявка следует за выбранными картами. Чтобы заявить другое, коснитесь другого подсвеченного ранга.
}
help-face-up = Заход в открытую
help-face-up-text = На своём заходе выберите одну карту. Она останется на виду у стопки и задаст { $suits ->
    [yes] масть
   *[no] ранг
} на весь раунд.
help-face-up-joker = Чтобы зайти с джокера, выберите его и коснитесь { $suits ->
    [yes] любой масти.
   *[no] любого ранга.
}
help-passed = Кто спасовал
help-passed-text = Игрок с пометкой «{ speech-passed }» не ходит до конца раунда, но проверять может.
help-jokers = Джокеры
help-jokers-text = Они лежат с краю ваших карт и обведены при { $suits ->
    [yes] любой масти.
   *[no] любом ранге.
}
help-sets = Полные наборы
help-sets-text = { $suits ->
    [yes] Стол сам покажет и сбросит их.
   *[no] Стол сам покажет и сбросит их, а ранг вычеркнет из ряда.
}
help-watch = Следите за игроком перед вами
help-watch-text = Проверять вы можете только эти ходы.
help-sneak = Подложите лишнее
help-sneak-text = { $single ->
    [yes] Выберите две или три карты. Заявите вы всё равно одну.
   *[no] Выберите карты и уменьшите число в заявке на одну или две.
}
help-answer = Ответьте игроку перед вами
help-answer-text = И «{ $call }», и «Верю» открывают карты. «Дальше» оставляет их закрытыми, а вы добавляете свои.
help-window = «{ $call }» или «Дальше»
help-window-text = Нажмите «Дальше», чтобы не ждать.
help-dots = Зелёные точки
help-dots-text = Ими до вашего следующего хода отмечены только что взятые карты.

help-home = Home
help-end = End
help-space = Пробел
help-enter = Enter
help-tab = Tab
help-key-move = Двигаться по своим картам
help-key-ends = К первой или последней карте
help-key-pick = Выбрать карту или вернуть её
help-key-to-play = От карт к кнопке «Ход»
help-key-call = Сказать «{ $call }»
help-key-play-on = Дальше
help-key-all = { $suits ->
    [yes] Выбрать столько карт нужной масти, сколько можно сыграть
   *[no] Выбрать все карты нужного ранга
}
help-key-sort = Разложить карты по своим ходам или по рангу
help-key-hint = Попросить подсказку в игре с компьютером
help-key-move-on = Пропустить раздачу или показ карт в одиночной игре
help-key-counts = Услышать от программы чтения с экрана, у кого сколько карт
help-key-rank = Сменить { $suits ->
    [yes] масть
   *[no] ранг
} в заявке
help-key-number = Сменить число в заявке
help-key-pass = Пас
help-key-believe = Верю
help-key-seats = На одном устройстве проверяет { colour-orange }, { colour-purple }, { colour-green } или { colour-blue }; для остальных мест — от 5 до 9 и 0

help-alone = В одиночку
help-alone-text = Против вас два компьютера или три, если в поле «{ start-players }» выбрать 4.
help-two = Вдвоём
help-two-text = Третьим садится компьютер: иначе ясно, что все карты, которых нет у вас, у соперника. Для игры один на один оставьте в «Своих правилах» два места и отложите часть карт.
help-three = Втроём и больше
help-three-text = Компьютер не нужен. В «Своих правилах» можно собрать любой состав, от двух до десяти игроков.

help-truth = За правду не наказывают
help-truth-text = Честный ход вам не повредит, а кто его проверит, возьмёт стопку.
help-spare = Блефуйте ненужным
help-spare-text = Посчитайте, какие ранги выпадут на ваши ходы. Блефуйте картами, чей черёд придёт позже всех.
help-strays = Блефуйте одиночками
help-strays-text = { $suits ->
    [yes] Заходите с самой длинной масти, а блефуйте самой короткой.
   *[no] Пары и наборы берегите для честных ходов, а блефуйте одиночными картами.
}
help-cheap = Врите, пока это дёшево
help-cheap-text = Попасться на стопке из двух карт — пустяк. На двадцати — проиграть партию.
help-evidence = Ваши карты — улика
help-evidence-text = В игре { CARDS($copies) } каждого ранга{ $wild ->
    [0] .
   *[other] { " " }и { WILDCARDS($wild) }.
} Если в заявке и у вас вместе выходит больше, проверяйте.
help-evidence-suits = В игре { CARDS($copies) } каждой масти{ $wild ->
    [0] .
   *[other] { " " }и { WILDCARDS($wild) }.
} Чем ближе к этому заявки раунда вместе с вашими картами, тем вероятнее блеф.
help-save-joker = Берегите джокера
help-save-joker-text = С ним последний ход будет честным при { $suits ->
    [yes] любой масти.
   *[no] любом ранге.
}
help-no-set = Полного набора нет ни у кого
help-no-set-text = Его бы уже сбросили, так что заявка на { CARDS($copies, case: "acc") } — всегда блеф.
help-follow = Следите, куда уходят карты
help-follow-text = Карты, открытые при проверке, теперь у того, кто взял стопку.
help-doubt = Не верьте последнему ходу
help-doubt-text = Без проверки игрок выйдет, так что терять почти нечего.
help-ending = Готовьте честный финиш
help-ending-text = Ваш последний ход проверят. Приберегите для него верную карту.
help-single = Одна карта подозрительна
help-single-text = Кому нечем ходить, тот обычно рискует одной. Крупные заявки чаще честны.

help-late = Опоздать с проверкой
help-late-text = Проверить можно только самый свежий ход. Игра пошла дальше — уже поздно.
help-track = { $suits ->
    [yes] Забыть, какая масть идёт
   *[no] Сбиться с порядка рангов
}
help-track-text = { $suits ->
    [yes] Перед выбором взгляните на подсвеченную масть: каждый раунд она может меняться.
   *[no] Перед выбором взгляните на подсвеченный ранг, а то сбросите карту, нужную для следующего хода.
}
help-lying = Врать на каждом ходу
help-lying-text = Это замечают и люди, и компьютер на высоких уровнях. Почаще говорите правду.
help-stakes = Забыть, что на кону
help-stakes-text = Проигравший проверку берёт всю стопку, а не только карты последнего хода.

help-which = Игра
help-your-rules = Ваши правила
help-lives-lead = Это «Жизни»: пять карт, один ранг, и каждая проверка стоит кому-то жизни. Продержитесь дольше всех.
help-lives-proof-text = Открываем: { CARD($card) }! { $player } теряет жизнь, и карты сдают заново. Будь заявка честной, жизнь потеряли бы вы.
help-lives-last-text = Выложите последние карты без проверки — и до следующей раздачи вы в домике. Но если карты остались лишь у одного соперника, проверка обязательна, так что лучше закончить честно.
help-lives-due-text = Ранг раздачи указан под стопкой. Ваши карты этого ранга и джокеры обведены жёлтым.
help-lives-hearts = Сердечки
help-lives-hearts-text = Это оставшиеся жизни. Потеряв последнюю, вы досматриваете партию, а если играют одни компьютеры, можно сразу перейти к итогу.
help-lives-answer = Проверьте или ходите
help-lives-answer-text = Вы оцениваете только ход перед вашим, и таймера нет. Нажмите «{ $call }» или выберите свои карты и ходите — тогда проверки не будет.
help-lives-together = С друзьями
help-lives-together-text = Выберите «{ start-device }» и нажмите «{ start-quick }» или выберите «{ preset-lives }» в правилах комнаты.
help-lives-players-text = От двух до десяти. Чем больше игроков, тем больше колода.
help-lives-count = Считайте верные карты
help-lives-count-text = Верных карт всего { $count }, считая джокеров, и часть могли не сдать. Чем больше их у вас, тем вероятнее чужой блеф.
help-lives-early = Сначала блеф, потом правда
help-lives-early-text = В первом ходе усомниться труднее всего, а последний проверяют чаще всего.
help-lives-add = Складывайте заявки
help-lives-add-text = Если верных карт заявлено больше, чем возможно, кто-то соврал. Не обязательно игрок перед вами.
help-lives-stuck = Нет верных карт — подумайте о проверке
help-lives-stuck-text = Своим ходом вы тоже рискуете жизнью. Выберите меньший риск.
help-lives-spend = Сразу потратить все верные карты
help-lives-spend-text = Тогда дальше придётся только блефовать, и следующий игрок может догадаться.
help-lives-hunch = Проверять наугад
help-lives-hunch-text = Напрасная проверка стоит столько же, сколько раскрытый блеф. Есть надёжный ход — пусть рискуют другие.
help-lives-slow = Остаться с картами
help-lives-slow-text = Последний игрок с картами обязан проверить даже заведомо честную заявку.

help-bs = Это та же игра, что Cheat и BS?
help-bs-text = Да. У британцев это Cheat, у американцев BS, а в книгах I Doubt It. Привычный русский вариант на 36 карт и возглас можно выбрать в «Своих правилах».
help-cards = Сколько карт можно положить?
help-cards-any = По этим правилам — сколько угодно.
help-cards-most = { $most ->
    [1] По этим правилам — ровно одну.
   *[other] По этим правилам — от 1 до { $most }.
}
help-cards-sneaky = Заявляете { $most ->
    [1] ровно одну
   *[other] до { CARDS($most, case: "gen") }
}, а подложить можно ещё одну или две.
help-pass = Можно пасовать?
help-pass-yes = По этим правилам — да. В классической игре паса нет.
help-pass-no = По этим правилам — нет: если нечем ходить честно, блефуйте.
help-pass-allow = Пас можно разрешить в «Своих правилах».
help-players = Сколько может быть игроков?
help-players-text = От двух до десяти. С одной колодой лучше втроём или вчетвером; от пяти игроков берите две. Вдвоём отложите часть карт.
help-share = Можно вдвоём на одном телефоне?
help-share-text = Да: выберите «{ start-device }». Карты скрыты ширмой, пока владелец её не уберёт, а кнопка проверки у каждого своя.

## A room: coming in

room-finding = Ищем комнату…
room-not-found = Комната не найдена
room-unreachable = Нет связи с комнатой
room-tab = Комната { $code }
room-invited-by = { $host } зовёт вас сыграть в «{ app-name }»
room-invited = Сыграем в «{ app-name }»?
room-so-far = Комната { $code } · пока { COUNT($count, one: "человек", few: "человека", many: "человек") }
room-join = Войти
room-join-locked = Комната закрыта. Попросите хозяина открыть её и входите.
room-join-playing = Партия уже идёт: можно посмотреть её и сыграть в следующей. Если вы начали её в другом браузере, войдите и попросите своё место в разделе «{ room-people }».
room-back = Назад в комнату
room-go = В комнату
room-moving-seat = Переносим ваше место…
room-seat-not-moved = Место не перенесено

## A room: the lobby

room-title = Комната
room-title-yours = Ваша комната
room-last-result = Прошлый итог
room-invitation = Приглашение
room-invite = Пригласить
room-ways-in = Отсканируйте, отправьте ссылку или введите код на { $address }.
room-qr = QR-код ссылки на комнату
room-link = Ссылка на комнату
room-is-locked = Комната закрыта: новым гостям не войти.
room-only-here = Комната доступна только с этого компьютера. Для телефонов в вашей сети перезапустите сервер командой { $make } или { $serve }. Комната сохранится.
room-next-game = Новая партия
room-reconnecting = Связь пропала. Подключаемся.
room-waiting-for-deal = Ждём, когда { $host } раздаст
room-ready = Поехали
room-ready-nobody = Пока никто не нажал «{ room-ready }»
room-ready-all = Все готовы
room-ready-count = Готовы: { $count } из { $guests }
room-ready-names = { room-ready-count } ({ JOIN($names, ", ") })
room-sit = Играть в следующей партии
room-sit-hint = Выключите, чтобы только смотреть.
room-move = Перенести место
room-move-text = Откройте эту ссылку в другом браузере, и ваше место и счёт перейдут туда.
room-move-link = Ваша личная ссылка
room-move-warning = Она работает один раз. Никому её не давайте: кто её откроет, получит ваши карты.
room-move-no-link = Сейчас ссылку получить нельзя.
room-table-full = Все места ({ $count }) заняты. Пока не освободится одно, вы зритель.

## A room: the list of people, and the notes under their names

room-people = Люди
room-people-and-rules = Люди и правила
room-open-seat = Свободно
room-open-seat-note = Если никто не придёт — { $level }
room-computer = Компьютер
room-has-left = Не в комнате
room-host = Хозяин
room-watching = Смотрит
room-watching-full = Смотрит: мест нет
room-plays-next = Со следующей партии
room-asking = Просит место
room-changed-browser = В другом браузере
room-wins = { $number } { $count ->
    [one] победа
    [few] победы
   *[many] побед
}
room-screen = { $number ->
    [1] Большой экран
   *[other] Большой экран { $number }
}
room-screen-on = Показывает стол
room-screen-off = Выключен

## A room: the host

room-lock = Закрыть вход
room-lock-hint = Новые гости не войдут.
room-add-computer = Добавить компьютер
room-level-of = Уровень: { $name }
room-two-seats = Только два места
room-two-seats-hint = Третье место останется пустым.
room-remove = Удалить
room-remove-title = Удалить гостя?
room-remove-text = { $name } покинет комнату.
room-remove-player = { $name } покинет комнату, а карты доиграет компьютер.
room-remove-advice = Чтобы гость не вернулся, включите «{ room-lock }».
room-order = Порядок мест
room-order-text = Ход идёт по списку сверху вниз. Расставьте людей так, как они сидят.
room-order-up = { $name }: выше
room-order-down = { $name }: ниже
room-order-moved = { $name }: место { $number } из { $count }
room-order-now = { JOIN($names, ", ") }
room-order-shuffle = Перемешать
room-rules-unchanged = Ничего не изменилось.
room-host-lost = Комната больше не ваша.
room-rules-kept = Ваши правила сохранены для следующей комнаты.
room-rules-in-force = Ваши правила действуют.
room-host-idle = Хозяин не отвечает. { room-new-host }
room-host-away = Хозяин не в сети. { room-new-host }
room-new-host = Смена хозяина через { $time }
room-still-there = Вы ещё здесь?
room-stay-host = Я здесь
room-paused-by = Пауза: { $name }
room-waiting-for-players = Ждём игроков

## A room: asking for one's seat from another browser. $asker says that they are $owner.

request-joined-before = Уже входили из другого браузера?
request-ask = Это я
request-ask-for = { request-ask }: { $owner }
request-asked = Запрошено
request-asked-for = { request-asked }: { $owner }
request-allow = Разрешить
request-refuse = Отказать
request-to-owner = { $asker } говорит, что это вы, и просит ваше место.
request-to-approver = { $asker } говорит: «Я — { $owner }» — и просит это место.
request-to-approver-at-deal = { $asker } говорит: «Я — { $owner }» — и просит это место со следующей раздачи.
request-host = хозяин
request-player = один из игроков
request-another-player = другой игрок
request-needs-owner = { WHO($asker) ->
    [you] Вы просите
   *[other] { $asker } просит
} место «{ $owner }». Нужно согласие из прежнего браузера.
request-needs-approval = { WHO($asker) ->
    [you] Вы просите
   *[other] { $asker } просит
} место «{ $owner }». Разрешить это может прежний браузер либо { $approvers }.
request-moves-in = { WHO($asker) ->
    [you] Вы займёте
   *[other] { $asker } займёт
} место «{ $owner }» через { $time }, если прежний браузер не откажет.
request-at-deal = { WHO($asker) ->
    [you] Вы займёте
   *[other] { $asker } займёт
} место «{ $owner }» со следующей раздачи.
request-at-deal-if = { WHO($asker) ->
    [you] Вы займёте
   *[other] { $asker } займёт
} место «{ $owner }» со следующей раздачи, если { $approvers } не против.
request-at-deal-unless = { WHO($asker) ->
    [you] Вы займёте
   *[other] { $asker } займёт
} место «{ $owner }» со следующей раздачи, если прежний браузер не откажет за { $time }.

## A room: news and reactions

news-joined = { $name } теперь с нами.
news-left = { $name } выходит из комнаты.
news-hints-on = { $name }: подсказки включены.
news-hints-off = { $name }: подсказки выключены.
news-seat-moved = { $name }: место перенесено в другой браузер.
news-seat-back = Место снова ваше.
news-seat-refused = Это место вам не отдали.
news-host = { WHO($name) ->
    [you] Теперь комната ваша.
   *[other] Теперь комнатой управляет { $name }.
}
news-resumed = { $name } снимает игру с паузы.
news-locked = Комната закрыта.
news-unlocked = Комната снова открыта.
news-options = { $name } меняет настройки стола.
news-rules = Новые правила: { $rules }.

reaction-menu = Реакция
reaction-mute = Скрыть реакции
reaction-list = Реакции
reaction-spoken = { $name }: { $reaction }
reaction-laugh = Ха-ха!
reaction-shock = Да ладно!
reaction-suspicious = Хм…
reaction-applause = Красиво!
reaction-hurry = Поскорее
reaction-good-game = Спасибо за игру

## Play now: a public table, with whoever is online

now-finding = Ищем вам место…
now-no-seat = Мест пока нет
now-waiting = Ждём игроков
now-your-name = Ваше имя за столом — { $name }.
now-deal-in = Раздача через { COUNT($seconds, one: "секунду", few: "секунды", many: "секунд") }
now-next-game-in = Новая партия через { COUNT($seconds, one: "секунду", few: "секунды", many: "секунд") }
now-people = { $count ->
    [1] Пока здесь только вы.
    [one] Здесь { $count } человек.
    [few] Здесь { $count } человека.
   *[many] Здесь { $count } человек.
}
now-computers-fill = Свободные места займут компьютеры.
now-seats = Места
now-switch-to-classic = Лучше сыграть в классику
now-switch-to-lives = Лучше сыграть в «Жизни»
now-still-there = Вы ещё здесь? Отзовитесь, иначе новую партию раздадут без вас.

## The names that people are given at a public table

nickname-badger = Бравый Барсук
nickname-bear = Добрый Мишка
nickname-beaver = Бодрый Бобр
nickname-camel = Важный Верблюд
nickname-crab = Крутой Краб
nickname-dolphin = Юный Дельфин
nickname-falcon = Ясный Сокол
nickname-fox = Хитрая Лиса
nickname-frog = Чудо-Лягушка
nickname-gecko = Кроха Геккон
nickname-hare = Быстрый Заяц
nickname-hedgehog = Тихий Ёжик
nickname-koala = Милая Коала
nickname-lion = Гордый Лев
nickname-llama = Ловкая Лама
nickname-lynx = Зоркая Рысь
nickname-moose = Могучий Лось
nickname-otter = Резвая Выдра
nickname-owl = Мудрая Сова
nickname-panda = Сонная Панда
nickname-penguin = Франт Пингвин
nickname-seal = Весёлая Нерпа
nickname-tiger = Смелый Тигр
nickname-zebra = Шустрая Зебра

## The big screen

tv-show = Показать на ТВ
tv-show-text = В браузере телевизора или подключённого к нему ноутбука откройте { $address } и введите { $code }. Будет виден стол, но не карты игроков.
tv-show-locked = Комната закрыта, новый экран не подключить.
tv-show-link = Ссылка для большого экрана
tv-show-here = Открыть в новой вкладке
tv-entry-tab = Большой экран
tv-entry-title = «{ app-name }» на большом экране
tv-entry-text = Этот экран показывает стол. Карты у каждого в своём телефоне.
tv-entry-empty = Введите шесть букв и цифр с экрана хозяина.
tv-entry-keys = Буквы и цифры
tv-entry-delete = Стереть
tv-entry-show = Показать
tv-entry-new = Нет кода? Создать комнату
tv-cannot-show = Эту комнату не показать
tv-not-in-room = Этот экран не в комнате
tv-another-room = Другая комната
tv-tab = Комната { $code } на большом экране
tv-reconnecting = Связь пропала. Подключаемся…
tv-sound-on = Включить звук
tv-full-screen = Во весь экран
tv-only-here = Комната доступна только с этого компьютера. Для телефонов перезапустите сервер: { $make } или { $serve }.
tv-locked = Комната закрыта
tv-scan = Сканируйте или откройте
tv-go = Откройте
tv-join-at = Вход: { $address }
tv-first-is-host = Кто войдёт первым, тот и хозяин
tv-watching = Зрители: { JOIN($names, ", ") }
tv-open = Пусто
tv-anyone = Кто-нибудь проверит?
tv-will-call = { $player } проверит?
tv-seconds-left = Секунд на проверку
tv-calls =
    не верит
    { $count } { COUNTED($rank, $count) }
tv-believes =
    верит
    { $count } { COUNTED($rank, $count) }
tv-cards-taken = +{ $count }
tv-earlier-wins = Прежние победы: { JOIN($scores, ", ") }
tv-score = { $name } { $wins }
tv-moments = Лучшие моменты

## The review's page

review-game = Партия { $number }
review-game-choice = Партия, всего { $count }
review-file-text = Посмотрите законченную партию с открытыми картами. Выберите её запись или перетащите сюда.
review-file-choose = Выбрать файл
review-file-busy = Открываем карты…
review-file-advice = Запись есть в каждом разборе, под кнопкой «{ button-share }». Сыгранное в этом браузере — на странице «{ $link }».
review-loading = Открываем карты
review-missing = Такой партии нет
review-refused = Разбора нет
review-download = Скачать запись
review-share = Поделиться партией
review-share-link = Ссылка на разбор
review-share-anyone = Разбор увидит любой, у кого есть ссылка. Места за вашим столом она не даёт.
review-share-too-long = Партия слишком длинная для ссылки. Чтобы показать её другу, отправьте запись.
review-share-only-here = Ссылка работает только на этом компьютере. Чтобы показать партию другу, отправьте запись.
review-share-spoils = Здесь видны сегодняшние карты. На странице «{ $link }» есть строка, которая ничего не выдаст.
review-next-dealt = Новая партия уже роздана.
review-back-to-room = В комнату
review-play = Играть в «{ app-name }»
review-play-deal = Сыграть раздачу
review-play-deal-note = { WHO($player) ->
    [you] С вашими картами.
   *[other] С картами места «{ $player }».
} Без зачёта.

## The review: stepping through the game

replay-table = Партия в открытую
replay-timeline = Лента ходов
replay-step = Этот шаг
replay-advice = Листайте ходы или тяните ленту.
replay-deal = Раздача
replay-turn = Ход { $number }
replay-turn-of = Ход { $number } из { $count }
replay-turn-short = { $number }/{ $count }
replay-back = Шаг назад
replay-on = Шаг вперёд
replay-play = Воспроизвести
replay-next-bluff = К блефу
replay-next-highlight = К моменту
replay-short-bluff = Блеф
replay-short-highlight = Момент
replay-shortcut = { $label } ({ $key })
replay-no-cards = Нет карт
replay-cards = { JOIN($claims, ", ") }
replay-took = { $player }: +{ $cards }
replay-deal-of = Раздача { $number } из { $count }
replay-chapter = Раздача { $number }: { RANKS($rank) }
replay-lost-life = { CAP($player) }: минус жизнь
replay-set-aside = Отложено

mark-true = Правда
mark-bluff = Блеф удался
mark-caught = Раскрыт
mark-wrong-call = Зря «не верю»
mark-right-call = Верное «не верю»
mark-wrong-belief = Зря «верю»
mark-right-belief = Верное «верю»
mark-pass = Пас

## The review: the panels beside the game

panel-highlights = Главное
panel-figures = Цифры
panel-computers = Компьютеры

findings-coach = Тренер
findings-coach-to = Тренер: { $player }
findings-coach-count = У тренера { COUNT($count, one: "заметка", few: "заметки", many: "заметок") }
findings-note = Тренер: { $title }
findings-note-to = Тренер ({ $player }): { $title }
findings-better = Лучше: { $move }
findings-judged = Оценка только по тому, что вы могли тогда знать.
findings-no-fault = Судя по тому, что вы могли тогда знать, ошибок нет.
findings-finish-title-lost = Финиш был рядом
findings-finish-title-quicker = Финиш побыстрее
findings-finish-title-true = Честный финиш
findings-finish-ahead = Вы могли честно выйти на { $turn }-м ходу — раньше, чем { $player }.
findings-finish-not-last = Вы могли честно выйти на { $turn }-м ходу и избежать последнего места.
findings-finish-quicker = Вы могли честно выйти на { $turn }-м ходу, а не на { $real }-м.
findings-finish-true = Вы могли выйти на { $turn }-м ходу честно, без блефа.
findings-finish-needs = { $count ->
    [0] Блеф был не нужен — только не брать по пути стопку.
    [one] Нужно было { TIMES($count) } удачно сблефовать и не брать по пути стопку.
    [few] Нужно было { TIMES($count) } удачно сблефовать и не брать по пути стопку.
   *[many] Нужно было { TIMES($count) } удачно сблефовать и не брать по пути стопку.
}
findings-finish-line = Ход за ходом
findings-finish-bluff = Блеф
findings-finish-try = Сыграть отсюда
findings-finish-practice = Тренировка. Без зачёта.
findings-deals = Раздачи
findings-deals-key = У каждой — значок того, кто потерял в ней жизнь.
findings-moments = Моменты
findings-no-moments = Честная партия: признаваться не в чем.
findings-noticed = Что заметил Мастер
findings-noticed-from = По тому, что все видели { $games ->
    [1] в этой партии
   *[other] за { COUNT($games, one: "последнюю партию", few: "последние партии", many: "последних партий") }
}, без учёта последних ходов.

findings-decisions = Что у них на уме
findings-no-peeking = Компьютер не подглядывает. Он знает только то, что видно с его места.
findings-no-decisions = Здесь компьютер ничего не решал. Листайте дальше, чтобы увидеть, что он знал и почему так сыграл.
findings-knows = Знает
findings-why = Почему
findings-no-reason = В записи не сказано.
findings-odds = Шансы

figure-title = Кто врал
figure-plays = Ходы
figure-plays-true = { $number } { $count ->
    [one] честный
    [few] честных
   *[many] честных
}
figure-plays-bluff = { $number } { $count ->
    [one] удался
    [few] удались
   *[many] удались
}
figure-plays-caught = { $number } { $count ->
    [one] раскрыт
    [few] раскрыты
   *[many] раскрыто
}
figure-none = Нет
figure-unforced = Блеф без нужды
figure-beliefs-right = Верные «верю»
figure-passes = Пасы
figure-missed = Упущенный блеф
figure-left-holding = Проверка поневоле
figure-picked-up = Взято карт

## Seats' names, and the call words

colour-orange = Оранжевый
colour-purple = Лиловый
colour-green = Зелёный
colour-blue = Синий
colour-red = Красный
colour-teal = Мятный
colour-pink = Розовый
colour-yellow = Жёлтый
colour-brown = Бурый
colour-grey = Серый
seat-you = Вы
seat-quoted = «{ $name }»
seat-numbered = { $name } { $number }

call-cheat = Не верю!
call-bs = Врёшь!
call-i-doubt-it = Покажи!

## The levels

level-easy = Лёгкий
level-easy-summary = Ничего не помнит и проверяет наобум.
level-medium = Средний
level-medium-summary = Проверяет по наитию и планирует финиш.
level-hard = Сложный
level-hard-summary = Помнит свои ходы и подмешивает ложные карты.
level-expert = Эксперт
level-expert-summary = Следит за каждой увиденной картой и взвешивает риск.
level-master = Мастер
level-master-summary = Сам выучился на миллионах партий.
level-own-summary = Ваш собственный бот.

## The regulars: storybook figures

regular-thimble = Напёрсток
regular-thimble-summary = Самый маленький паж в замке.
regular-clover = Ромашка
regular-clover-summary = Пастушка, которую научили играть её гуси.
regular-dumpling = Пончик
regular-dumpling-summary = Пекарь, у которого все карты в муке.
regular-marigold = Незабудка
regular-marigold-summary = Садовница с семенами в каждом кармане.
regular-turnip = Сэр Редис
regular-turnip-summary = Рыцарь, который всё ищет своего коня.
regular-tumble = Юла
regular-tumble-summary = Циркачка, которая тасует карты, стоя на голове.
regular-barnacle = Ракушка
regular-barnacle-summary = Капитан корабля. Играла во всех портах.
regular-velvet = Бархат
regular-velvet-summary = Герцог, у которого что ни день, то новая шляпа.
regular-nettle = Крапива
regular-nettle-summary = Ведьма, у которой лучший чай в лесу.
regular-quill = Свиток
regular-quill-summary = Волшебник, прочитавший все книги в своей башне.
regular-juniper = Рябина
regular-juniper-summary = Королева, выигравшая корону в карты.
regular-hawthorn = Ясень
regular-hawthorn-summary = Старый король, повидавший все уловки.

regulars-title = Завсегдатаи
regulars-of-level = Завсегдатаи: { $level }
regulars-plays-as = Играет как { $level }, но с одной привычкой.
regulars-tell-glance = { $player } отводит глаза.
regulars-tell-grin = { $player } улыбается.

## What the regulars say, in a small bubble

remark-thimble-hello = А можно с вами?
remark-thimble-catches = Получилось! Получилось!
remark-thimble-caught = Ой! Не говорите повару.
remark-thimble-wrong = Ой, простите!
remark-thimble-wins = Я? Правда выиграл?
remark-thimble-loses = А давайте ещё разок?
remark-clover-hello = Вам привет от гусей!
remark-clover-catches = Га-га! Попались!
remark-clover-caught = Ох, пух и перья!
remark-clover-wrong = Вот я гусыня!
remark-clover-wins = Вот гуси-то обрадуются!
remark-clover-loses = Пойду обратно к пруду.
remark-dumpling-hello = Всем по булочке!
remark-dumpling-catches = А блеф-то сыроват!
remark-dumpling-caught = Эх, подгорело.
remark-dumpling-wrong = Вот и блин комом!
remark-dumpling-wins = Вот такие пироги!
remark-dumpling-loses = С меня булочка.
remark-marigold-hello = Чудный денёк, милые.
remark-marigold-catches = А вот и сорняк!
remark-marigold-caught = Ох, докопались.
remark-marigold-wrong = Ошиблась я, цветик.
remark-marigold-wins = Всё в цвету!
remark-marigold-loses = Будет и новая весна.
remark-turnip-hello = Коня моего не видали?
remark-turnip-catches = Стой! Ни с места!
remark-turnip-caught = Прямо в латы!
remark-turnip-wrong = Забрало съехало.
remark-turnip-wins = Победа! Виват!
remark-turnip-loses = Славная была битва!
remark-tumble-hello = Начинаем представление!
remark-tumble-catches = Алле-оп! Раскусила!
remark-tumble-caught = Бубенцы меня выдали!
remark-tumble-wrong = Сама себя разыграла!
remark-tumble-wins = А теперь — поклон!
remark-tumble-loses = Браво! Бис!
remark-barnacle-hello = Все на борт!
remark-barnacle-catches = Клюнула рыбка!
remark-barnacle-caught = Тысяча акул, пробоина!
remark-barnacle-wrong = Сбилась с курса!
remark-barnacle-wins = Вижу землю!
remark-barnacle-loses = Так держать, команда!
remark-velvet-hello = Как вам моя шляпа?
remark-velvet-catches = Ай-ай-ай, душа моя.
remark-velvet-caught = Какой конфуз.
remark-velvet-wrong = Тысяча извинений.
remark-velvet-wins = Дело в шляпе!
remark-velvet-loses = Снимаю шляпу.
remark-nettle-hello = Кому чайку?
remark-nettle-catches = Мне чаинки нашептали!
remark-nettle-caught = Жабы-поганки!
remark-nettle-wrong = Тьфу, не то заклинание.
remark-nettle-wins = Как по волшебству!
remark-nettle-loses = Пойду чайник поставлю.
remark-quill-hello = Только заложу страницу.
remark-quill-catches = Всё как по писаному!
remark-quill-caught = О, звёзды!
remark-quill-wrong = Хм. Опечатка.
remark-quill-wins = Тут и сказке конец.
remark-quill-loses = Это надо записать.
remark-juniper-hello = Прошу садиться.
remark-juniper-catches = Неплохо, но нет.
remark-juniper-caught = При дворе — ни слова.
remark-juniper-wrong = И королевы ошибаются.
remark-juniper-wins = Корона на месте.
remark-juniper-loses = Сыграно по-королевски!
remark-hawthorn-hello = А, славная компания.
remark-hawthorn-catches = Старая уловка.
remark-hawthorn-caught = Хо-хо! Зоркий глаз.
remark-hawthorn-wrong = Вот те на!
remark-hawthorn-wins = Есть ещё порох!
remark-hawthorn-loses = Век живи — век учись.

## Phrases for reasons, hints and the review

count-in-words = { WORD($count) }
WILDCARDS = { CLAIM($count, rank: "joker") }
# In the accusative
FALSECARDS = { $count ->
    [1] одну ложную карту
    [2] две ложные карты
    [one] { WORD } ложную карту
    [few] { WORD } ложные карты
   *[many] { WORD } ложных карт
}
TURNSAWAY = { $count ->
    [1] на следующем ходу
   *[other] через { COUNT($count, one: "ход", few: "хода", many: "ходов") }
}
PILEOF = { $count ->
    [0] стопка пуста
   *[other] в стопке { CARDS }
}
holding = { $jokers ->
    [0] { CLAIM($rank, $count) }
   *[other] { $count ->
        [0] { WILDCARDS($jokers) }
       *[other] { CLAIM($rank, $count) } и { WILDCARDS($jokers) }
    }
}
holding-others = { $other_jokers ->
    [0] { CLAIM($rank, $others) }
   *[other] { $others ->
        [0] { WILDCARDS($other_jokers) }
       *[other] { CLAIM($rank, $others) } и { WILDCARDS($other_jokers) }
    }
}
# `holding` in the accusative. It is included as that is, and never called
HELD = { $jokers ->
    [0] { CLAIM($rank, $count, case: "acc") }
   *[other] { $count ->
        [0] { CLAIM($jokers, rank: "joker", case: "acc") }
       *[other] { CLAIM($rank, $count, case: "acc") } и { CLAIM($jokers, rank: "joker", case: "acc") }
    }
}

## Why a computer player made a move

reason-true = Честно кладёт { HELD }.
reason-true-safe = Честно кладёт { HELD } и ничем не рискует.
reason-pads = Кладёт { HELD } и заодно { FALSECARDS($false) }: риск того стоит.
reason-keeps-one = Блефует, чтобы сохранить { RANK($rank, case: "acc") } для финиша.
reason-holds-back = Блефует в начале раунда: { RANKS($rank) } пригодятся позже.
reason-any-card = Нет { OFRANKS($rank) }, поэтому кладёт любую карту.
reason-needs-least = Нет { OFRANKS($rank) }, поэтому блефует самым ненужным.
reason-last-card = Нет { OFRANKS($rank) }, приходится блефовать последней картой.
reason-spends-joker = Нет { OFRANKS($rank) }, поэтому тратит одного джокера, а другого бережёт для финиша.
reason-pass = Нет { OFRANKS($rank) }, поэтому пасует.
reason-pass-safe = Нет { OFRANKS($rank) }, а блефовать рискованно, поэтому пасует.
reason-goes-out = Честно кладёт { HELD } и выходит.
reason-plan-true = Ходит честно и бережёт { HELD } для честного финиша { TURNSAWAY($turns) }.
reason-plan-bluff = Блефует и бережёт { HELD } для честного финиша { TURNSAWAY($turns) }.
reason-plan-pass = Пасует и бережёт { HELD } для честного финиша { TURNSAWAY($turns) }.
reason-last-play = Проверяет, потому что это последний ход.
reason-always-last = Последний ход проверяет всегда.
reason-nothing-to-lose = Иначе придётся блефовать последней картой, так что с проверкой терять нечего.
reason-whim = Проверяет наобум.
reason-hunch = Проверяет по наитию.
reason-caught-before = Соперник уже попадался, и чутьё велит проверить.
reason-unlikely = Очень сомневается, что это и правда { CLAIM($rank, $count) }.
reason-likely-bluff = Считает, что это скорее блеф, а стопка невелика.
reason-round-overclaimed = В этом раунде заявлено больше { OFRANKS($rank) }, чем возможно.
reason-counted = Подсчитывает заявки раунда и сомневается, что это и правда { CLAIM($rank, $count) }.
reason-doubts = Сомневается, что это и правда { CLAIM($rank, $count) }, и рискует взять { CARDS($pile, case: "acc") }.
reason-bets-false = Нет { OFRANKS($rank) } для своего хода, поэтому ставит на блеф соперника.
reason-bets-true = Нет { OFRANKS($rank) } для своего хода, поэтому ставит на честность заявки.
reason-believe-whim = Верит наугад.
reason-no-thought = Не проверяет и даже не задумывается.
reason-too-little = Улик слишком мало, а за ошибку придётся взять стопку.
reason-habit-lies = На руках есть { RANKS($rank) } для честного хода, но по привычке кладёт ложную карту.
reason-habit-calls = Проверяет по привычке.
reason-habit-trusts = Сомневается, но по привычке не проверяет.
reason-long-game = Не проверяет, чтобы долгая партия наконец кончилась.
reason-lives-saves-some = Честно кладёт { HELD }, а одну верную карту бережёт на потом.
reason-lives-saves-all = Сейчас кладёт { FALSECARDS($false) }, чтобы потом ходить честно.
reason-lives-must-bluff = Нет ни { OFRANKS($rank) }, ни джокеров, поэтому кладёт { FALSECARDS($false) }.
reason-lives-no-need = На руках только верные карты, так что рисковать и проверять незачем.
reason-lives-unlikely = Судя по своим картам, не верит, что это и правда { CLAIM($rank, $count) }.
reason-lives-too-little = Улик слишком мало, чтобы рисковать жизнью.
reason-lives-call-safer = Считает, что проверять безопаснее, чем ходить.
reason-lives-play-safer = Считает, что ходить безопаснее, чем проверять.
reason-solved-calls = Проверяет: здесь это удаётся примерно { TIMES($times) } из 10.
reason-solved-lets-go = Не проверяет. Здесь проверка удаётся примерно { TIMES($times) } из 10.
reason-habits-calls = Проверяет. Судя по привычкам соперника, это удаётся примерно { TIMES($times) } из 10.
reason-habits-lets-go = Не проверяет. Судя по привычкам соперника, проверка удаётся примерно { TIMES($times) } из 10.
reason-forfeited = Бот снят с игры, и за него сыграл Средний уровень.

reason-proof-pack = В игре всего { holding }.
reason-proof-sets = { CAP(CLAIM($rank, $claimed)) } в одних руках ушли бы в отбой, так что это блеф.
reason-proof-hand = На руках { holding }, а заявлено ещё { $claimed }: так не бывает.
reason-proof-pile = Помнит, что в стопке уже { holding }, а заявлено ещё { $claimed }: так не бывает.
reason-proof-hand-pile = На руках { holding }, в стопке { $wild ->
    [yes] { holding-others }
   *[no] ещё { $others }
}, а сверх того заявлено { $claimed }: так не бывает.
reason-proof-tracked = Знает, что { holding } — в других местах, а заявлено ещё { $claimed }: так не бывает.

reason-true-on = Честно кладёт { CLAIM($rank, $count, case: "acc") }; { PILEOF($pile) }.
reason-pads-on = Кладёт { CLAIM($rank, $count, case: "acc") } и заодно { FALSECARDS($false) }; { PILEOF($pile) }.
reason-keeps-back-on = Не тратит { OFRANKS($rank) } и кладёт { FALSECARDS($false) }; { PILEOF($pile) }.
reason-bluffs-on = Нет { OFRANKS($rank) }, поэтому кладёт { FALSECARDS($false) }; { PILEOF($pile) }.
reason-knows-calls = Знает, что заявка «{ CLAIM($rank, $count) }» — блеф, и проверяет.
reason-knows-lets-go = Знает, что заявка «{ CLAIM($rank, $count) }» — блеф, но не проверяет.
reason-unsure-calls = Не может опровергнуть заявку «{ CLAIM($rank, $count) }», но рискует и проверяет; { PILEOF($pile) }.
reason-unsure-lets-go = Не может опровергнуть заявку «{ CLAIM($rank, $count) }» и не проверяет; { PILEOF($pile) }.

odds-call = Проверить
odds-let-go = Не проверять
odds-true = Честно положить { CLAIM($rank, $count, case: "acc") }
odds-false = Положить { FALSECARDS($false) }
odds-mixed = Положить { CLAIM($rank, $count, case: "acc") } и { FALSECARDS($false) }

## Hints: a move, and then why

hint-move-true = Честно положите { CLAIM($rank, $count, case: "acc") }.
hint-move-play = Положите { $cards }, а заявите { CLAIM($rank, $count, case: "acc") }.
hint-move-lead = { $wild ->
    [yes] Зайдите с джокера и скажите: «{ CAP(RANKS($rank)) }».
   *[no] Зайдите с { CARD($card, case: "gen") }.
}
hint-move-pass = Пасуйте.
hint-move-call = Проверьте.
hint-move-believe = Скажите «Верю».
hint-move-let-go = Не проверяйте.

hint-believe-known = Вы видели у соперника { CLAIM($rank, $known, case: "acc") }, а если заявка честная, стопка уйдёт в отбой.
hint-believe-possible = Заявке «{ CLAIM($rank, $count) }» ничто не противоречит, а если она честная, стопка уйдёт в отбой.
hint-let-go-known = Вы видели у соперника { CLAIM($rank, $known, case: "acc") }, а при ошибке возьмёте { CARDS($pile, case: "acc") }.
hint-let-go-possible = Заявке «{ CLAIM($rank, $count) }» ничто не противоречит, а при ошибке вы возьмёте { CARDS($pile, case: "acc") }.
hint-last-wins = Это последний ход: без проверки соперник победит, даже если блефует.
hint-last-out = Это последний ход: без проверки соперник выйдет, даже если блефует.
hint-needs-every = Это правда, только если у соперника были все { $wild ->
    [yes] { RANKS($rank) } и джокеры
   *[no] { RANKS($rank) }
}, о которых вы ничего не знаете.
hint-round-over-claimed = За раунд соперники заявили { CLAIM($rank, $count, case: "acc") }, а { $most ->
    [0] у них не могло быть ни одной такой карты
   *[other] у них могло быть не больше { $most }
}. Значит, кто-то соврал.
hint-nearly-out = У соперника всего { CARDS($count) }: ещё немного, и выйдет.
hint-you-hold = У вас на руках { CLAIM($rank, $count) }, значит, сопернику досталось меньше.
hint-you-need = { CAP(RANKS($rank)) } понадобятся вам { TURNSAWAY($turns) }, а их нет, так что и честная заявка вам на руку.
hint-gamble = Доказательств нет, так что это риск.
hint-call-cost = При ошибке вы возьмёте { hint-stake }.
hint-call-cost-useful = При ошибке вы возьмёте { hint-stake }, и это не без пользы: полные наборы дают честные ходы и выдают чужой блеф.
hint-stake = { $small ->
    [yes] всего { CARDS($stake, case: "acc") }
   *[no] { CARDS($stake, case: "acc") }
}

hint-proof-pack = В игре всего { holding }, а заявлено { $claimed }: так не бывает.
hint-proof-sets = { reason-proof-sets }
hint-proof-hand = У вас { holding }, а заявлено ещё { $claimed }: так не бывает.
hint-proof-pile = Вы положили в стопку { HELD }, а заявлено ещё { $claimed }: так не бывает.
hint-proof-tracked = Вы видели, что { holding } — в других местах, а заявлено ещё { $claimed }: так не бывает.
hint-proof-hand-pile = У вас { holding }, в стопке из ваших карт { $wild ->
    [yes] { holding-others }
   *[no] ещё { $others }
}, а сверх того заявлено { $claimed }: так не бывает.
hint-proof-hand-tracked = У вас { holding }, в других местах, как вы видели, { $wild ->
    [yes] { holding-others }
   *[no] ещё { $others }
}, а сверх того заявлено { $claimed }: так не бывает.

hint-lives-odds = Здесь проверка { $times ->
    [0] почти никогда не удаётся.
    [10] почти всегда удаётся.
    [one] удаётся { $times } раз из 10.
    [few] удаётся { $times } раза из 10.
   *[many] удаётся { $times } раз из 10.
}
hint-lives-count = Соперники заявили { CLAIM($rank, $claimed, case: "acc") }, а верных карт, кроме сданных вам, всего { $most }.
hint-lives-bluff-next = { $despite ->
    [yes] Но иначе вам придётся блефовать, а это не безопаснее.
   *[no] Если не проверить, вам придётся блефовать.
}
hint-lives-truth-next = { $despite ->
    [yes] Но ходить ещё безопаснее: у вас есть верная карта.
   *[no] На следующий ход у вас есть верная карта.
}
hint-lives-last-bluff = { $called ->
    [yes] Последний ход здесь проверят, но ничего лучше у вас нет.
   *[no] Если не проверят, до конца раздачи вы в домике.
}
hint-lives-safe = Так вы честно сбросите все карты и до конца раздачи будете в домике.
hint-lives-true = Кто проверит, потеряет жизнь.
hint-lives-keep = Сейчас вы рискнёте жизнью, зато сбережёте { COUNT($count, one: "верную карту", few: "верные карты", many: "верных карт") } на потом, когда верить будут меньше.
hint-lives-shed = Вы рискнёте жизнью, зато карт останется меньше.
hint-lives-forced = У вас нет ни { OFRANKS($rank) }, ни джокеров: придётся блефовать.

hint-pass-for-later = Позже от ваших карт будет больше пользы.
hint-pass-not-bluff = Пришлось бы блефовать, а на кону { CARDS($stake) }.
hint-false-finish = Честно ходить нечем: надейтесь, что не проверят.
hint-true-finish = Больше карт у вас не останется, а честному ходу проверка не страшна.
hint-true = Кто проверит, возьмёт стопку.
hint-lead = { $count ->
    [0] Заход не проверяют, так что эта карта уйдёт без риска.
   *[other] Заход не проверяют, а на следующие ходы у вас ещё { CLAIM($rank, $count) }.
}
hint-keep-finish = Берегите { HELD } для честного финиша { TURNSAWAY($turns) }.
hint-keep-joker = Берегите джокера: с ним последний ход всегда честный.

hint-bluff-cover-not-due = Под верные карты удобно сбросить лишнее, а { hint-spare } понадобятся вам лишь { TURNSAWAY($turns) }.
hint-bluff-cover-stray = Под верные карты удобно сбросить лишнее, а одиночную карту труднее всего сыграть честно.
hint-bluff-cover-cost = Под верные карты удобно сбросить лишнее, а если поймают, вы возьмёте { hint-stake }.
hint-bluff-wait-not-due = Ваши { RANKS($rank) } подождут, а { hint-spare } понадобятся вам лишь { TURNSAWAY($turns) }.
hint-bluff-wait-stray = Ваши { RANKS($rank) } подождут, а одиночную карту труднее всего сыграть честно.
hint-bluff-wait-cost = Ваши { RANKS($rank) } подождут, а если поймают, вы возьмёте { hint-stake }.
hint-bluff-none-not-due = У вас нет { OFRANKS($rank) }, а { hint-spare } понадобятся вам лишь { TURNSAWAY($turns) }.
hint-bluff-none-stray = У вас нет { OFRANKS($rank) }, а одиночную карту труднее всего сыграть честно.
hint-bluff-none-cost = У вас нет { OFRANKS($rank) }, а если поймают, вы возьмёте { hint-stake }.
hint-spare = { $several ->
    [yes] эти ранги
   *[no] { RANKS($spare) }
}

## The review: the result, and each step of the game

result-at-deal = { WHO($player) ->
    [you] Вы побеждаете
   *[other] { CAP($player) } побеждает
} сразу после раздачи.
result-in-turns = { WHO($player) ->
    [you] Вы побеждаете
   *[other] { CAP($player) } побеждает
} за { COUNT($turns, one: "ход", few: "хода", many: "ходов") }.
result-ahead-of = { WHO($player) ->
    [you] Вы побеждаете
   *[other] { CAP($player) } побеждает
}, следом — { $others }.

step-says-pass = Пас
step-says-believe = Верю

step-dealt = Карты розданы.
step-dealt-to-start = Карты розданы, { WHO($player) ->
    [you] начинаете вы
   *[other] начинает { $player }
}.
step-passed = { WHO($player) ->
    [you] Вы пасуете
   *[other] { CAP($player) } пасует
}.
step-all-passed = Спасовали все, и стопка ({ CARDS($pile) }) уходит в отбой.
step-passed-for-round = { WHO($player) ->
    [you] Вы пасуете
   *[other] { CAP($player) } пасует
} до конца раунда.
step-rest-had-passed = Остальные уже спасовали, и стопка ({ CARDS($pile) }) уходит в отбой.
step-lead = { WHO($player) ->
    [you] Вы заходите
   *[other] { CAP($player) } заходит
} в открытую с { $wild ->
    [yes] джокера: идут { RANKS($rank) }.
   *[no] { CARD($card, case: "gen") }.
}
step-true = { WHO($player) ->
    [you] Вы заявляете
   *[other] { CAP($player) } заявляет
} { $last ->
    [yes] последним ходом { CLAIM($rank, $count, case: "acc") }
   *[no] { CLAIM($rank, $count, case: "acc") }
}, и это правда.
step-true-with-jokers = { WHO($player) ->
    [you] Вы заявляете
   *[other] { CAP($player) } заявляет
} { $last ->
    [yes] последним ходом { CLAIM($rank, $count, case: "acc") }
   *[no] { CLAIM($rank, $count, case: "acc") }
} и { WHO($player) ->
    [you] кладёте
   *[other] кладёт
} { $cards }: всё честно.
step-bluff = { WHO($player) ->
    [you] Вы заявляете
   *[other] { CAP($player) } заявляет
} { $last ->
    [yes] последним ходом { CLAIM($rank, $count, case: "acc") }
   *[no] { CLAIM($rank, $count, case: "acc") }
}, а { WHO($player) ->
    [you] кладёте
   *[other] кладёт
} { $cards }.
step-nobody-called = Никто не проверяет.
step-right-call = { WHO($player) ->
    [you] Вы не верите и раскрываете
   *[other] { CAP($player) } не верит и раскрывает
} блеф: { WHO($taker) ->
    [you] вы берёте
   *[other] { $taker } берёт
} { CARDS($pile, case: "acc") }.
step-wrong-call = { WHO($player) ->
    [you] Вы зря не верите и берёте
   *[other] { CAP($player) } зря не верит и берёт
} { CARDS($pile, case: "acc") }.
step-right-belief = { WHO($player) ->
    [you] Вы верите
   *[other] { CAP($player) } верит
}, и не зря: стопка ({ CARDS($pile) }) уходит в отбой.
step-wrong-belief = { WHO($player) ->
    [you] Вы верите блефу и берёте
   *[other] { CAP($player) } верит блефу и берёт
} { CARDS($pile, case: "acc") }.
step-too-late = С проверкой опоздали: { $callers }.
step-discarded = { WHO($player) ->
    [you] Вы сбрасываете
   *[other] { CAP($player) } сбрасывает
} карты: { $ranks }.
step-deal-of-rank = Раздача { $number }: идут { RANKS($rank) }, { WHO($player) ->
    [you] начинаете вы
   *[other] начинает { $player }
}.
step-safe = Теперь { $player } в домике до конца раздачи.
step-call-asked = { $bluff ->
    [yes] { WHO($player) ->
        [you] Вы не верите и раскрываете
       *[other] { CAP($player) } не верит и раскрывает
    } блеф.
   *[no] { WHO($player) ->
        [you] Вы не верите
       *[other] { CAP($player) } не верит
    }, но ход честный.
}
step-call-unasked = Только { $player } ещё с картами, и приходится проверять: это { $bluff ->
    [yes] блеф.
   *[no] правда.
}
step-life-lost = { WHO($player) ->
    [you] Вы теряете
   *[other] { CAP($player) } теряет
} { $left ->
    [0] последнюю жизнь.
   *[other] жизнь, остаётся { $left }.
}
step-won = { WHO($player) ->
    [you] Вы побеждаете
   *[other] { CAP($player) } побеждает
}.
step-went-out = { WHO($player) ->
    [you] Вы выходите
   *[other] { CAP($player) } выходит
}: { ORDINAL($place) } место.

## The review: high points, each with a title

moment-boldest-title = Самый дерзкий блеф
moment-boldest = { WHO($player) ->
    [you] Вы выдаёте
   *[other] { CAP($player) } выдаёт
} { $cards } за { CLAIM($rank, $count, case: "acc") }, а на кону { CARDS($pile) }.
moment-boldest-last = { WHO($player) ->
    [you] Вы выдаёте
   *[other] { CAP($player) } выдаёт
} { $cards } за { CLAIM($rank, $count, case: "acc") } и на этом { WHO($player) ->
    [you] выходите
   *[other] выходит
}.
moment-costliest-title = Самая дорогая проверка
moment-costliest = { WHO($player) ->
    [you] Вы не верите
   *[other] { CAP($player) } не верит
} честной заявке «{ CLAIM($rank, $count) }» и { WHO($player) ->
    [you] берёте
   *[other] берёт
} { CARDS($pile, case: "acc") }.
moment-catch-title = Лучшее разоблачение
moment-catch = { WHO($player) ->
    [you] Вы раскрываете
   *[other] { CAP($player) } раскрывает
} блеф в заявке «{ CLAIM($rank, $count) }», и { WHO($taker) ->
    [you] вы берёте
   *[other] { $taker } берёт
} { CARDS($pile, case: "acc") }.
moment-run-title = { COUNT($count, one: "блеф", few: "блефа", many: "блефов") } подряд
moment-run = Начиная с { $turn }-го хода { WHO($player) ->
    [you] вы всё время врёте
   *[other] { $player } всё время врёт
} — и безнаказанно.
moment-so-near-title = Чуть-чуть не хватило
moment-so-near = { WHO($player) ->
    [you] Вы пытаетесь выйти на блефе, но берёте
   *[other] { CAP($player) } пытается выйти на блефе, но берёт
} { CARDS($pile, case: "acc") }.
moment-boldest-life = { WHO($player) ->
    [you] Вы выдаёте
   *[other] { CAP($player) } выдаёт
} { $cards } за { CLAIM($rank, $count, case: "acc") }, рискуя жизнью.
moment-boldest-safe = { WHO($player) ->
    [you] Вы выдаёте
   *[other] { CAP($player) } выдаёт
} { $cards } за { CLAIM($rank, $count, case: "acc") } — и уже в домике.
moment-life-caught = { WHO($player) ->
    [you] Вы выдаёте
   *[other] { CAP($player) } выдаёт
} { $cards } за { CLAIM($rank, $count, case: "acc") }, но { WHO($caller) ->
    [you] вы раскрываете
   *[other] { $caller } раскрывает
} блеф.
moment-life-doubted = { WHO($player) ->
    [you] Вы честно заявляете
   *[other] { CAP($player) } честно заявляет
} { CLAIM($rank, $count, case: "acc") }, а { WHO($caller) ->
    [you] вы не верите
   *[other] { $caller } не верит
}.
moment-life-last-cards = { WHO($player) ->
    [you] Вы кладёте
   *[other] { CAP($player) } кладёт
} напоследок { $cards }, и { WHO($caller) ->
    [you] вы поневоле проверяете
   *[other] { $caller } поневоле проверяет
}.
moment-life-left-holding = { WHO($player) ->
    [you] Вы честно выходите
   *[other] { CAP($player) } честно выходит
}, а { WHO($caller) ->
    [you] вы остаётесь
   *[other] { $caller } остаётся
} с картами.
moment-life-title = Раздача { $deal }: { $left ->
    [0] { WHO($player) ->
        [you] вы выбываете
       *[other] { $player } выбывает
    }
   *[other] { WHO($player) ->
        [you] вы теряете
       *[other] { $player } теряет
    } жизнь
}
moment-last-life = { WHO($player) ->
    [you] Вы держитесь
   *[other] { CAP($player) } держится
} на последней жизни { COUNT($deals, one: "раздачу", few: "раздачи", many: "раздач") } и { WHO($player) ->
    [you] побеждаете
   *[other] побеждает
}.
moment-comeback-title = Из последних в первые
moment-comeback = { WHO($player) ->
    [you] Вы скатываетесь
   *[other] { CAP($player) } скатывается
} на последнее место, набрав { CARDS($count, case: "acc") }, и всё же { WHO($player) ->
    [you] побеждаете
   *[other] побеждает
}.

## The review: what a computer player ("it") did and knew

decision-true = { WHO($player) ->
    [you] Вы честно кладёте
   *[other] { CAP($player) } честно кладёт
} { CLAIM($rank, $count, case: "acc") }
decision-play = { WHO($player) ->
    [you] Вы кладёте
   *[other] { CAP($player) } кладёт
} { $cards }, заявляя { CLAIM($rank, $count, case: "acc") }
decision-lead = { WHO($player) ->
    [you] Вы заходите
   *[other] { CAP($player) } заходит
} с { $wild ->
    [yes] джокера: идут { RANKS($rank) }
   *[no] { CARD($card, case: "gen") }
}
decision-pass = { WHO($player) ->
    [you] Вы пасуете
   *[other] { CAP($player) } пасует
}
decision-call = { WHO($player) ->
    [you] Вы проверяете
   *[other] { CAP($player) } проверяет
}
decision-believe = { WHO($player) ->
    [you] Вы верите
   *[other] { CAP($player) } верит
}
decision-let-go = { WHO($player) ->
    [you] Вы не проверяете
   *[other] { CAP($player) } не проверяет
}

knew-pile = { CAP(PILEOF($count)) }.
knew-all-held = { CAP(OFRANKS($rank)) } в игре { $copies }, и все { $held } на руках.
knew-nothing = { CAP(OFRANKS($rank)) } в игре { $copies }, на руках их нет, а где они, неизвестно.
knew-some-held = { CAP(OFRANKS($rank)) } в игре { $copies }, на руках { $held }, а где ещё { $rest }, неизвестно.
knew-all-followed = { CAP(OFRANKS($rank)) } в игре { $copies }, на руках { ORNONE($held) }. Известно, что { $followed }.
knew-some-followed = { CAP(OFRANKS($rank)) } в игре { $copies }, на руках { ORNONE($held) }. Известно, что { $followed }, а где ещё { $rest } — неясно.
knew-to-seat = { WHO($player) ->
    [you] { $count } у вас
   *[other] { $count } держит { $player }
}
ORNONE = { $count ->
    [0] их нет
   *[other] { $count }
}
knew-into-pile = { $count } в стопке
knew-out-of-game = { $count } в отбое
knew-deal = { CAP(OFRANKS($rank)) } и джокеров в игре { $total }. { $dealt ->
    [0] При раздаче их не досталось.
   *[other] При раздаче досталось { $dealt }, сейчас на руках { ORNONE($held) }.
} Соперники { $claimed ->
    [0] пока ничего не заявили.
   *[other] заявили { $claimed }.
}
knew-jokers = На руках { WILDCARDS($count) }.
knew-at-most = Значит, { $player } { $count ->
    [0] точно { WHO($player) ->
        [you] блефуете.
       *[other] блефует.
    }
   *[other] { WHO($player) ->
        [you] можете
       *[other] может
    } честно положить не больше { $count }.
}
knew-at-most-jokers-apart = Значит, { $player } { WHO($player) ->
    [you] можете
   *[other] может
} честно положить { $count ->
    [0] только джокеров.
   *[other] не больше { $count }, не считая джокеров.
}

## The review: what Master ("it") noticed of a person

noticed-calls = { WHO($player) ->
    [you] Вы проверяете
   *[other] { CAP($player) } проверяет
} его { TIMES($calls) } из { $chances }{ $effect ->
    [1] , поэтому он блефует чаще.
    [-1] , поэтому он блефует реже.
   *[0] .
}
noticed-one-call = { WHO($player) ->
    [you] Вы используете
   *[other] { CAP($player) } использует
} единственный шанс его проверить{ $effect ->
    [-1] , поэтому он блефует реже.
   *[0] .
}
noticed-no-call = { WHO($player) ->
    [you] Вы не используете
   *[other] { CAP($player) } не использует
} единственный шанс его проверить{ $effect ->
    [1] , поэтому он блефует чаще.
   *[0] .
}
noticed-lies = При проверках { WHO($player) ->
    [you] вы попадаетесь
   *[other] { $player } попадается
} на блефе { TIMES($lies) } из { $shown }{ $effect ->
    [1] , поэтому он проверяет эти ходы чаще.
    [-1] , поэтому он проверяет эти ходы реже.
   *[0] .
}
noticed-no-lies = При проверках { WHO($player) ->
    [you] вы говорите
   *[other] { $player } говорит
} правду { TIMES($shown) } из { $shown }{ $effect ->
    [-1] , поэтому он проверяет эти ходы реже.
   *[0] .
}
TIMES = { COUNT($count, one: "раз", few: "раза", many: "раз") }

## The review: each regular's habit, the evidence, and how to use it

habit-heading = Привычки
habit-hidden = { $player } играет с одной привычкой. Заметите? После трёх партий она появится здесь.
habit-ask = Узнать сейчас
habit-seen-plays = { $games ->
    [1] В этой партии
   *[other] За { COUNT($games, one: "партию", few: "партии", many: "партий") }
} такой ход был блефом { TIMES($times) } из { $chances }.
habit-seen-calls = { $games ->
    [1] В этой партии
   *[other] За { COUNT($games, one: "партию", few: "партии", many: "партий") }
} такая заявка вызвала проверку { TIMES($times) } из { $chances }.
habit-otherwise = В остальных случаях — { TIMES($times) } из { $chances }.
habit-not-seen = Пока ей негде было проявиться.
habit-thimble = Напёрсток отводит глаза, когда блефует.
habit-thimble-advice = Следите за его глазами и проверяйте, когда он их отводит. В онлайн-комнате он себя не выдаёт.
habit-clover = Ромашка улыбается, когда говорит правду, так что ход без улыбки — блеф.
habit-clover-advice = Проверяйте, когда она серьёзна. В онлайн-комнате она себя не выдаёт.
habit-dumpling = Если Пончик заявляет одну карту, это блеф.
habit-dumpling-advice = Проверяйте, когда он заявляет одну карту, если только карты у него не на исходе.
habit-marigold = Незабудка не решается проверить ход в стопку из шести карт и больше.
habit-marigold-advice = Дождитесь большой стопки и блефуйте несколькими картами. Последний ход она всё же проверит.
habit-turnip = Сэр Редис проверяет каждую заявку из двух карт.
habit-turnip-advice = Не блефуйте двумя картами. Положите две верные, и пусть проверяет.
habit-tumble = Юла блефует всякий раз, когда начинает новую стопку.
habit-tumble-advice = Проверяйте её ход в пустую стопку, если только карты у неё не на исходе.
habit-barnacle = Поймайте Ракушку на блефе, и она будет проверять все ваши ходы, пока не поймает вас.
habit-barnacle-advice = Поймав её, ходите честно, сколько сможете.
habit-velvet = Бархат блефует всякий раз, когда в стопке шесть карт или больше.
habit-velvet-advice = Дайте стопке вырасти и проверяйте, если только карты у него не на исходе.
habit-nettle = Если Крапиву поймали, её следующий ход — тоже блеф.
habit-nettle-advice = Когда она попалась, проверьте её снова, если только карты у неё не на исходе.
habit-quill = Свиток никогда не проверяет заявку из трёх карт.
habit-quill-advice = Дополняйте заявку ложными картами до трёх. Последний ход он всё же проверит.
habit-juniper = Рябина никогда не проверяет ход в пустую стопку.
habit-juniper-advice = Начинайте стопку несколькими ложными картами, а верные берегите. Последний ход она всё же проверит.
habit-hawthorn = Ясень никогда не проверяет тех, у кого карт больше, чем у него.
habit-hawthorn-advice = Пока вы отстаёте, блефуйте сразу несколькими картами.

## The coach's notes: a title, what "you" did, why that was good or bad, and a better move

note-title-winning-play-let-go = Всегда проверяйте последний ход
note-title-last-play-let-go = Не верьте последнему ходу
note-title-proof-in-hand-missed = Улика была у вас на руках
note-title-proof-in-memory-missed = Помните, куда ушли карты
note-title-rash-call = Проверка без оснований
note-title-false-finish = Обречённый финиш
note-title-finish-missed = Вы могли выйти
note-title-finish-spent = Берегите честный финиш
note-title-joker-spent = Джокер ушёл слишком рано
note-title-disprovable-bluff = Блеф, шитый белыми нитками
note-title-needless-bluff = Можно было не врать
note-title-big-bluff = Блеф поневоле — поменьше карт
note-title-wrong-card-spared = Блефуйте тем, что нужно нескоро
note-title-needless-pass = Лишний пас
note-title-true-cards-kept = Сбрасывайте все верные карты
note-title-true-cards-wasted = Не тратьте верные карты на блеф
note-title-true-cards-spent = Берегите верную карту
note-title-likely-bluff-let-go = Шансы были за проверку
note-title-good-call = Проверка по расчёту
note-title-proof-in-hand-used = Зоркий глаз
note-title-proof-in-memory-used = Хорошая память
note-title-finish-saved = Продуманный финиш

note-did-true = Вы честно положили { CLAIM($rank, $count, case: "acc") }.
note-did-play = Вы положили { $cards }, а заявили { CLAIM($rank, $count, case: "acc") }.
note-did-lead = { $wild ->
    [yes] Вы зашли с джокера и сказали: «{ CAP(RANKS($rank)) }».
   *[no] Вы зашли с { CARD($card, case: "gen") }.
}
note-did-pass = Вы спасовали.
note-did-call = { CAP($player) }: «{ CAP(CLAIM($rank, $count)) }». Вы проверили.
note-did-believe = { CAP($player) }: «{ CAP(CLAIM($rank, $count)) }». Вы поверили.
note-did-let-go = { CAP($player) }: «{ CAP(CLAIM($rank, $count)) }». Вы не стали проверять.
note-did-time-out = { CAP($player) }: «{ CAP(CLAIM($rank, $count)) }». Вы не ответили, и время вышло.

note-better-true = честно положить { CLAIM($rank, $count, case: "acc") }.
note-better-play = положить { $cards }, а заявить { CLAIM($rank, $count, case: "acc") }.
note-better-lead = { $wild ->
    [yes] зайти с джокера и сказать: «{ CAP(RANKS($rank)) }».
   *[no] зайти с { CARD($card, case: "gen") }.
}
note-better-pass = спасовать.
note-better-call = проверить.
note-better-believe = поверить.
note-better-let-go = не проверять.

note-winning-play = Без проверки партия кончалась, так что терять было нечего.
note-last-play = Удержать соперника в игре могла только проверка, а последний ход — часто блеф.
note-call-would-hand = Проверка отдала бы сопернику { CARDS($pile, case: "acc") }.
note-rash-known = Вы видели у соперника { CLAIM($rank, $known, case: "acc") } и всё же наугад рискнули взять { CARDS($pile, case: "acc") }.
note-rash-possible = Заявке «{ CLAIM($rank, $count) }» ничто не противоречило, а вы наугад рискнули взять { CARDS($pile, case: "acc") }.
note-false-finish = Последний ход почти всегда проверяют, поэтому он должен быть честным.
note-finish-missed = Вы держали только { HELD } — готовый честный финиш.
note-finish-spent = { $count ->
    [1] Эта карта была нужна
    [one] Эти карты были нужны
    [few] Эти карты были нужны
   *[many] Эти карты были нужны
} для честного финиша: { RANKS($rank) } выпадали вам { TURNSAWAY($turns) }.
note-joker-spent = Вы остались без джокера, а с ним последний ход всегда честный.
note-more-than-exist = Все знали, что в игре всего { holding }.
note-full-set = Все знали, что { CLAIM($rank, $count) } ушли бы в отбой.
note-rival-held = Вы знали, что соперник держит { CLAIM($rank, $count, case: "acc") } и поймёт: ещё { $claimed } — это блеф.
note-needless-bluff = Вы держали { CLAIM($rank, $count, case: "acc") } и могли сыграть честно, без риска. А с блефом рисковали взять { CARDS($stake, case: "acc") }.
note-big-bluff = У вас не было { OFRANKS($rank) }, и любой соперник, у которого есть { CLAIM($rank, $count) }, видел блеф.
note-wrong-card = Вы остались без { OFRANKS($rank) }, хотя они выпадали вам { TURNSAWAY($turns) }, а { RANKS($spare) } могли подождать { COUNT($wait, one: "ход", few: "хода", many: "ходов") }.
note-could-shed = Этим ходом вы могли сбросить { HELD }.
note-lives-false-finish = Карты были лишь у одного соперника, так что проверка последнего хода была неизбежна.
note-lives-spent = Вы оставили себе { FALSECARDS($count) } и ни одной верной — на то время, когда верят меньше всего.
note-lives-wasted = Для блефа хватает одной ложной карты, так что вы зря потратили { COUNT($count, one: "верную", few: "верные", many: "верных") }.
note-finish-saved = Вы оставили себе только { HELD } — как раз на следующий ход.

note-proof-pack = В игре всего { holding }, а заявлено было { $claimed }: так не бывает.
note-proof-sets = { CAP(CLAIM($rank, $claimed)) } в одних руках ушли бы в отбой, так что это был блеф.
note-proof-hand = Вы держали { HELD }, а заявлено было ещё { $claimed }: так не бывает.
note-proof-pile = Вы положили в стопку { HELD }, а заявлено было ещё { $claimed }: так не бывает.
note-proof-tracked = Вы видели, что { holding } — в других местах, а заявлено было ещё { $claimed }: так не бывает.
note-proof-hand-pile = Вы держали { HELD }, в стопке из ваших карт — { $wild ->
    [yes] { holding-others }
   *[no] ещё { $others }
}, а сверх того заявлено было { $claimed }: так не бывает.
note-proof-hand-tracked = Вы держали { HELD }, в других местах, как вы видели, — { $wild ->
    [yes] { holding-others }
   *[no] ещё { $others }
}, а сверх того заявлено было { $claimed }: так не бывает.
