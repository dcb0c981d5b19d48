### Russian. The translation is model-written.

title = Quintet
back = Ко всем играм
close = Закрыть
menu = Меню
hint = Подсказка
undo = Отменить
redo = Повторить
reset = Сбросить
help = Как играть
next = Дальше
again = Ещё раз
new-game = Новая игра
renew-title = { $title }
renew-about = Начатая игра будет потеряна.
keep-playing = Продолжить
view-board = Посмотреть поле
view-result = Результат
with-hints = с подсказками
cell = Строка { $row }, столбец { $column }
hinted =
    { $hint ->
        [0] { "" }
       *[other] , подсказка
    }
list-spoken = Список. Прокручивается стрелками вверх и вниз
hint-spoken = Подсказка: { $places }
let-go = Отпущено

month =
    { $month ->
        [1] Январь
        [2] Февраль
        [3] Март
        [4] Апрель
        [5] Май
        [6] Июнь
        [7] Июль
        [8] Август
        [9] Сентябрь
        [10] Октябрь
        [11] Ноябрь
       *[12] Декабрь
    }
month-genitive =
    { $month ->
        [1] января
        [2] февраля
        [3] марта
        [4] апреля
        [5] мая
        [6] июня
        [7] июля
        [8] августа
        [9] сентября
        [10] октября
        [11] ноября
       *[12] декабря
    }
month-of-year = { month } { $year }
day-of-month = { $day } { month-genitive }
date = { day-of-month } { $year } г.
weekday =
    { $weekday ->
        [0] Пн
        [1] Вт
        [2] Ср
        [3] Чт
        [4] Пт
        [5] Сб
       *[6] Вс
    }

level-caption = УРОВЕНЬ
level-value = { $level }
level-spoken = Уровень { $level }
moves-caption = ХОДЫ
moves-value = { $moves }
moves-spoken =
    { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }
par-value = цель { $par }
par-spoken = Цель: { $par }
score-value = { $score }
score-spoken = Счёт: { $score }
best-value = { $best }
best-spoken = Рекорд: { $best }
stars-spoken =
    { $stars ->
        [one] { $stars } звезда из 3
        [few] { $stars } звезды из 3
       *[many] { $stars } звёзд из 3
    }
level-progress = Уровень { $level }{ and-stars }{ and-place }
and-stars =
    { $stars ->
        [0] {""}
        [one] {" · "}{ $stars } звезда
        [few] {" · "}{ $stars } звезды
       *[many] {" · "}{ $stars } звёзд
    }
and-place =
    { $placed ->
        [0] {""}
       *[other] {" · "}{ $place }
    }
and-playing =
    { $playing ->
        [0] {""}
       *[other] . { unfinished }
    }

levels = Уровни
levels-range = { $first }–{ $last }
levels-earlier = Предыдущие уровни
levels-later = Следующие уровни
levels-leap-earlier = На 100 уровней назад
levels-leap-later = На 100 уровней вперёд
levels-minus-100 = –100
levels-plus-100 = +100
levels-title =
    { $endless ->
        [0] { levels }
       *[other] Бесконечные уровни
    }
levels-number = { $value }
levels-spoken =
    { $progress ->
        [rated] Уровень { $value }, { stars-spoken }
        [solved] Уровень { $value }, пройден
       *[unsolved] Уровень { $value }
    }{ and-playing }

boards = Игровые поля
board-title = { $title }
board-progress = { $progress }
board-spoken = { $title }, { $progress }{ and-playing }
no-best-yet = Рекорда нет
board-classic55 = Классика 5×5
board-large77 = Большое 7×7
board-diamond = Ромб
board-threestates = Три состояния
board-wraparound = Без краёв
board-shapes = Фигуры
board-numberedlevels = Уровни по порядку
board-squaregrids = Квадратные сетки
board-quintetpieces = Фигуры Quintet
board-classic1010 = Классика 1010!
more-boards = Другие поля

settings = Настройки
music = Музыка
effects = Звуки
vibration = Вибрация
symbols = Символы
reduced-motion = Меньше анимации
languages = Язык
languages-spoken = { languages }: { language-name }
system-language = Как в системе
language-name = { $language }
more-languages = Другие языки

today = Сегодня
streak =
    { $streak ->
        [0] Новые задачи каждый день
        [one] Серия: { $streak } день
        [few] Серия: { $streak } дня
       *[many] Серия: { $streak } дней
    }
today-count = { $done }/{ $total }
today-spoken = { today }: решено { $done } из { $total }. { streak }
daily-title =
    { $current ->
        [0] { day-of-month }
       *[other] { today }
    }
daily-puzzle = { $puzzle }
daily-outcome = { $outcome }
daily-spoken =
    { $progress ->
        [unplayed] { $puzzle }, не сыграно
        [playing] { $puzzle }. { unfinished }
       *[done] { $puzzle }, готово: { $outcome }
    }
dailies = Задачи дня
more-dailies = Другие головоломки
unfinished = Начато
unfinished-count = { $count }
unfinished-spoken = { unfinished }: { $count }
game-spoken = { $puzzle }, { $outcome }
more-games = Другие игры
calendar = Календарь
calendar-spoken = { calendar }. { streak }
calendar-day = { $day }
calendar-day-spoken = { date }, решено { $done } из { $total }
calendar-earlier = Предыдущий месяц
calendar-later = Следующий месяц
longest-streak =
    { $longest ->
        [one] Лучшая серия: { $longest } день
        [few] Лучшая серия: { $longest } дня
       *[many] Лучшая серия: { $longest } дней
    }
occasion = { $occasion }
shared-board = Поле по ссылке

statistics = Статистика
statistics-earlier = Предыдущая игра
statistics-later = Следующая игра
statistics-figure = { $figure }
statistics-caption = { $caption }
statistics-solved = Решено
statistics-played = Партии
statistics-at-par = Идеально
statistics-best-time = Лучшее время
statistics-best-score = Рекорд
statistics-dailies = Задачи дня
chart-days =
    { $count ->
        [one] Решено по дням за { $count } день
        [few] Решено по дням за { $count } дня
       *[many] Решено по дням за { $count } дней
    }
chart-moves = Ходы и цель в последних партиях
chart-times = Время в последних партиях
chart-scores = Счёт в последних партиях
chart-empty = Пока здесь пусто
chart-spoken = { $caption }: { $values }
chart-against = { $moves } при цели { $par }
journal = Статистика и серия

more = Ещё
share = Поделиться полем
share-result = Поделиться
open-link = Вставить ссылку
shared-heading =
    { $occasion ->
        [daily] { title } · { $puzzle } · { date }
        [level] { title } · { $puzzle } · { level-spoken }
       *[other] { title } · { $puzzle }
    }
copied-link = Ссылка на это поле скопирована.
copied-result = Твой результат скопирован.
clipboard-refused = Буфер обмена недоступен. Возможно, игре запрещён доступ к нему.
copy-text = Копировать
copy-text-about = Выдели этот текст и скопируй его.
paste-text-about = Вставь сюда ссылку или копию данных.
use-text = Открыть
link-missing = В этом тексте нет ссылки Quintet. Сначала скопируй её.
shared-not-text = Этот файл — не текст в UTF-8. Сохраните его в UTF-8 или поделитесь самим текстом.
link-damaged = Ссылка повреждена. Возможно, она обрезана: попроси прислать её ещё раз.
link-newer = Ссылка из более новой версии Quintet. Обнови игру, чтобы открыть её.
link-too-long = Ссылка превышает лимит в { $limit } КБ.

backup = Копия данных
backup-about =
    { $risk ->
        [0] Перенеси прогресс на другое устройство. Копия дополнит то, что там уже есть.
       *[other] { loss-warning }
    }
loss-warning = Safari удаляет прогресс после 7 дней перерыва. Сохрани копию, добавь Quintet на экран «Домой» и восстанови её там.
backup-save = Сохранить в файл
backup-copy = Копировать
backup-open = Загрузить файл
backup-paste = Вставить копию
backup-copied = Резервная копия в буфере обмена.
backup-saved = Резервная копия сохранена.
backup-restored =
    Данные из копии добавлены к твоему прогрессу.{ $replaced ->
        [0] {""}
       *[other] {" "}{ backup-replaced }
    }{ $kept ->
        [0] {""}
       *[other] {" "}{ backup-kept }
    }
backup-replaced = Игры, которые в копии продвинулись дальше и заменили твои: { $replaced }.
backup-kept = Игры, которые здесь продвинулись не меньше и остались: { $kept }.
backup-file-refused = Не удалось записать или прочитать файл.
backup-too-large = Копия не может быть больше { $limit } МБ. Ничего не изменилось.
backup-not-text = Этот файл — не текст в UTF-8, а значит, не копия. Ничего не изменилось.
backup-unknown = Это не резервная копия Quintet. Ничего не изменилось.
backup-damaged =
    { $line ->
        [0] Копия повреждена. Ничего не изменилось.
       *[other] Копия повреждена в строке { $line }. Ничего не изменилось.
    }
backup-newer = Копия из более новой версии Quintet. Обнови игру, чтобы загрузить её.
backup-storage = Сохранение на этом устройстве не читается, не записывается или создано в более новой версии Quintet.

about = Об игре
about-game = Quintet { $version }
about-game-credit = Лицензия MIT. Сделано на движке Fyrox, тоже под лицензией MIT.
about-font = Шрифт
about-font-credit = M PLUS Rounded 1c от M+ Fonts Project Authors. SIL Open Font License 1.1.
about-icons = Значки
about-icons-credit = Phosphor Icons. Лицензия MIT.
about-sound = Звук
about-sound-credit = Синтезирован для этой игры, без банков звуков. Лицензия MIT.
about-data = Слова
about-data-credit = Списки слов и переводы написаны ИИ-моделью. Список запрещённых слов: LDNOOBW, © Shutterstock, CC BY 4.0.

keys = Клавиатура
keys-move = Стрелки, Tab
keys-move-about = Переместить фокус
keys-press = Enter, пробел
keys-press-about = Нажать, взять, положить
keys-back = Esc
keys-back-about = Отпустить, закрыть, назад
keys-history = Ctrl+Z, Ctrl+Y
keys-history-about = { undo }, { redo }
keys-hint = H
keys-hint-about = { hint }

notice = { $text }
notice-spoken = { $text } Закрыть.
notice-damaged = Сохранение «{ $title }» повреждено. Его копия осталась, а игра начнётся заново.
notice-newer = Сохранение «{ $title }» из более новой версии Quintet. Оно останется как есть, изменения не сохранятся.
notice-storage = Сохранение запрещено или нет места. Играть можно, но прогресс может пропасть.
notice-loss = { loss-warning } ({ more } · { backup })
notice-address = Эта ссылка не ведёт к головоломке или уровню Quintet.
notice-early = Задача на { date } ещё не вышла.
notice-scene = Не удалось открыть головоломку: файла { $file } нет или в нём ошибка.
missing-board = В ссылке указано поле { $name }, которого нет в списке.
missing-level = Такого уровня нет: последний — { $name }.
missing-theme = Темы { $name } нет.
missing-language = Языка { $name } нет.
missing-list = В этом адресе нет самого списка слов, и на устройстве его тоже нет. Попроси ссылку, созданную кнопкой «Поделиться».
missing-words = В этой теме нет слов на этом языке: { $name }.

lights-out = Погаси свет
lights-out-spoken = { lights-out }, { level-progress }{ and-playing }
lights-out-goal =
    { $level ->
        [0] { $before-goal }Погаси все лампы.
        [1] { $before-goal }Погаси все лампы.
       *[other] { $board }
    }
lights-out-lesson =
    { $rule ->
        [three] Доведи каждую лампу до нуля.
        [wrap] Края поля соединены.
        [shapes] Кнопка переключает свою фигуру.
       *[classic] Погаси все лампы.
    }
lights-out-help =
    { $rule ->
        [three] Нажатие меняет лампу и соседние по кругу: 2, 1, не горит. Погаси их все.
        [wrap] Нажатие переключает лампу и соседние, даже через край. Стрелка показывает лампу напротив.
        [shapes] Нажатие переключает лампу и соседние, на которые указывает её фигура. Погаси их все.
       *[classic] Нажатие переключает лампу и четыре соседние. Погаси их все.
    }
lights-out-help-more = Цель — наименьшее возможное число ходов. Уложись в него и получи три звезды.
lights-out-complete = Уровень пройден
lights-out-result =
    { $perfect ->
        [1] { moves-spoken } · идеально!
       *[other] { moves-spoken } · цель { $par }
    }
lights-out-outcome = { moves-spoken } · { par-value }
lights-out-news =
    { $lit ->
        [one] Горит { $lit } лампа
        [few] Горят { $lit } лампы
       *[many] Горит { $lit } ламп
    }
lights-out-light =
    { cell }, { $state ->
        [double] горит вдвойне
        [on] горит
       *[off] не горит
    }{ $pattern ->
        [plus] , плюс
        [cross] , косой крест
        [row] , горизонталь
        [column] , вертикаль
        [star] , звезда
       *[none] { "" }
    }{ $wraps ->
        [0] { "" }
       *[other] , действует через край
    }{ hinted }

blue = Синий
blue-progress =
    { $solved ->
        [0] Сделай всё синим
       *[other] { $solved } из { $total }
    }
blue-spoken = { blue }, { blue-progress }{ and-playing }
blue-help = Сделай весь экран синим. У каждого уровня своё правило: нажимай, тяни, удерживай и крути, чтобы его найти.
blue-help-more = Лампочка даёт намёк, а затем следующий ход. Если кнопка сброса пульсирует, это тупик.
blue-done = Экран стал синим
blue-ending = Всё синее.
blue-solved =
    { $solved ->
        [0] { "" }
       *[other] Пройдено { $solved } из { $total }.
    }
blue-thanks = Спасибо за игру.
blue-next-chapter = Следующая глава
blue-no-hint = На этом уровне слишком много позиций для подсказки.
blue-lost = Это тупик. Отмени ход.
blue-hint-end = Здесь кончается подсказанный ход
blue-outcome = { moves-spoken }
blue-news =
    { $stuck ->
        [0] { moves-spoken }
       *[other] { moves-spoken }. Это тупик: отмени ход или начни заново
    }
blue-held =
    { $gesture ->
        [swipe] Взято. Смахивай стрелками
        [turn] Взято. Крути стрелками влево и вправо
       *[drag] Взято. Выбери, куда положить
    }
blue-landing = Положить сюда. { cell }{ hinted }
blue-swipe = Смахнуть { blue-direction }{ hinted }
blue-turn =
    { $value ->
        [1] Повернуть по часовой стрелке
       *[other] Повернуть против часовой стрелки
    }{ hinted }
blue-nudge =
    { $dated ->
        [0] { $nudge }
       *[other] { day-of-month }
    }
blue-nudge-inward = Пусть четыре рта встретятся.
blue-nudge-cross = Попробуй угол.
blue-nudge-darts = На какой дротик не указывает ни один сосед?
blue-nudge-roller = Найди новое место для остановки.
blue-nudge-merge = Объединяй в сторону следующей пары.
blue-nudge-weave = Начни с самых белых лент.
blue-nudge-beam = Пусть луч пересечёт сам себя.
blue-nudge-stack = Сначала подними самую широкую наверх.
blue-nudge-fans = Лопасти не должны перекрываться.
blue-nudge-ten = Что ещё похоже на палочку и кольцо?
blue-nudge-burst = Нажми на каплю и не трать брызги зря.
blue-nudge-pinch = Нажми на лунку. Лишь одна достаёт до того диска.
blue-nudge-fold = Сгибай посередине между близнецами.
blue-nudge-tilt = Не спеши с лёгкой парой.
blue-nudge-whiteout = Сделай ещё хуже.
blue-nudge-twins = Прижми одного к стене.
blue-nudge-sprout = Найди клетку, куда дорастёт лишь одно семя.
blue-nudge-scales = Место семёрки — на планке с тремя крючками.
blue-nudge-keys = Строй квадраты.
blue-nudge-eclipse = Взгляни с другого места.
blue-nudge-knot = Тяни бусины с двумя нитями между их соседками.
blue-nudge-hubs = Дай каждому углу по две бусины.
blue-nudge-ruler = Сначала найди один путь через всю фигуру.
blue-nudge-twist = Отправляй за край только белое.
blue-nudge-feast = Смахивай, чтобы есть. Закончи под числом.
blue-nudge-balloon = Удерживай тот, что ближе к колючке.
blue-nudge-zip = Если заело, вернись немного назад.
blue-nudge-rewind = Поверни время вспять.
blue-nudge-daisy = Сжульничай с листиком.
blue-nudge-dive = Удерживай окно, где больше деталей.
blue-nudge-screws = Крути винт против часовой стрелки.
blue-nudge-sling = Тяни в сторону от тарелки.
blue-nudge-sleuth = Иди по следам.
blue-nudge-chimes = Чем выше нота, тем короче пластина.
blue-nudge-leaks = Чем ещё можно заткнуть дыру?
blue-nudge-airbed = Поставь гирю позади воздуха.
blue-nudge-mixup = Чьи это ноги?
blue-nudge-flock = Зайди овцам за спину.
blue-nudge-odd = Одна не похожа на других.
blue-nudge-thaw = Перед большой глыбой наклони в другую сторону.
blue-nudge-gears = Соедини рукоятку со шторой.
blue-nudge-dial = Какое число на экране?
blue-nudge-tickle = Туда-сюда, по носу.
blue-nudge-blackout = Перегрузи пробки.
blue-nudge-fuse = Не забудь про хвост.
blue-nudge-tiptoe = Закрой кошке глаза.
blue-nudge-stride = Одна нога вокруг другой.
blue-nudge-lasso = Все звёзды и ни одного кактуса.
blue-nudge-safe = Сначала внутреннее кольцо, потом назад.
blue-nudge-fifty = Веди, крути, удерживай.
blue-shape =
    { $kind ->
        [inward-piece]
            Пакман, рот { $value ->
                [0] вверх и вправо
                [1] вниз и вправо
                [2] вниз и влево
               *[other] вверх и влево
            }
        [inward-control] Треугольник
        [cross-tile] { blue-colour } плитка
        [darts-piece] Дротик, указывает { blue-direction }
        [roller-backdrop] Пол
        [roller-actor] Валик
        [merge-piece] Диск размера { $value }
        [weave-control] Конец ленты
        [weave-piece]
            Пересечение, сверху { $value ->
                [0] горизонтальная
               *[other] вертикальная
            } лента
        [beam-control]
            Зеркало, { $value ->
                [0] восходящее
               *[other] нисходящее
            }
        [beam-actor] Лампа, светит { blue-direction }
        [stack-piece] Планка шириной { $value }
        [fans-control]
            Веер, повёрнут на { $value ->
                [one] { $value } час
                [few] { $value } часа
               *[many] { $value } часов
            }
        [ten-piece] { blue-digit }
        [ten-number] { blue-digit } в номере уровня
        [burst-piece] Капля размера { $value }
        [pinch-socket] Лунка
        [pinch-piece] { blue-colour-masculine } диск
        [fold-control] Край, сгибается { blue-direction }
        [fold-piece] { blue-symbol }
        [tilt-backdrop] Поднос
        [tilt-piece] { blue-symbol }
        [whiteout-piece]
            Фигура, { $value ->
                [0] в лотке
               *[other] в отверстии
            }
        [whiteout-control] Уголок страницы
        [twins-backdrop] Пол
        [twins-actor] Близнец
        [sprout-actor]
            { $value ->
                [0] Семя
               *[other] Проросшее семя
            }
        [scales-piece] Гиря весом { $value }
        [keys-control] Ключ
        [eclipse-backdrop] Небо
        [knot-piece] Бусина { $value }
        [hubs-control] Вертушка
        [hubs-piece] Бусина
        [ruler-piece] Звено цепи { $value }
        [twist-piece] { blue-colour } плитка
        [feast-backdrop] Стол
        [feast-actor] Пакман, смотрит { blue-direction }
        [feast-piece] Эмблема уровня { $value }
        [balloon-piece] Шарик
        [zip-actor] Молния
        [rewind-control] Часы, на { $value }
        [rewind-actor] Курица
        [rewind-piece] Скорлупа
        [daisy-piece] Лепесток
        [daisy-control] Лист
        [daisy-actor] { $value ->
            [0] Не любит
           *[other] Любит
        }
        [dive-piece] Окно { $value }
        [dive-actor] Подзорная труба, глубина { $value }
        [screws-control] Винт, глубина { $value }
        [sling-actor] Камень в рогатке
        [sling-piece] Тарелка
        [sleuth-actor] Лупа
        [chimes-control] Пластина, тон { $value }
        [chimes-piece] Нота, тон { $value }
        [leaks-piece] Пробка
        [leaks-socket] Течь
        [airbed-piece] Отсек, воздуха { $value }
        [airbed-actor] Гиря
        [mixup-piece] Часть фигуры { $value }
        [flock-actor] Овчарка
        [flock-piece] Овца
        [odd-piece] Сова
        [thaw-piece] Лёд высотой { $value }
        [thaw-actor] Пингвин
        [gears-piece] Шестерня размера { $value }
        [gears-control] Рукоятка
        [gears-actor] Штора длиной { $value }
        [dial-control] Цифра { $value }
        [dial-actor] Телефон. Набрано цифр: { $value }
        [tickle-actor] Перо
        [blackout-piece] Вилка, нагрузка { $value }
        [blackout-actor] Большая лампа, пробки на { $value }
        [fuse-actor] Искра
        [tiptoe-control] Кошка
        [tiptoe-piece] Мышь, { blue-direction }
        [stride-piece] Нога
        [lasso-actor] Конец верёвки
        [lasso-piece] Звезда
        [safe-control] Внешнее кольцо, на { $value }
        [safe-piece] Внутреннее кольцо, на { $value }
        [fifty-actor] Пятёрка
        [fifty-control] Ноль
        [fifty-piece] Клубок
       *[other] Диск
    }. { cell }{ $gesture ->
        [swipe] , можно смахнуть
        [drag] , можно перетащить
        [hold] , можно удерживать
        [turn] , можно крутить
        [trace] , можно вести
       *[other] { "" }
    }{ hinted }
blue-colour =
    { $value ->
        [0] Синяя
       *[other] Белая
    }
blue-colour-masculine =
    { $value ->
        [0] Синий
       *[other] Белый
    }
blue-digit =
    { $value ->
        [0] Кольцо
       *[other] Палочка
    }
blue-direction =
    { $value ->
        [0] вверх
        [1] вправо
        [2] вниз
       *[other] влево
    }
blue-symbol =
    { $value ->
        [0] Диск
        [1] Квадрат
        [2] Кольцо
        [3] Крест
       *[other] Треугольник
    }

lines-to-fill = Проведи линии
lines-to-fill-spoken = { lines-to-fill }, { level-progress }{ and-playing }
lines-to-fill-goal =
    { $level ->
        [0] { $before-goal }Заполни линиями все клетки.
        [1] Заполни линиями все клетки.
       *[other] { $board }
    }
lines-to-fill-help = Тяни каждую линию от её точки, пока не заполнишь все клетки.
lines-to-fill-help-more =
    { $checkpoints ->
        [0] { $bridges ->
            [0] Линии не могут пересекаться. Чтобы укоротить линию, веди по ней назад.
           *[other] Линии пересекаются только на мосту: одна идёт прямо по нему, другая — под ним.
        }
       *[other] Через числа проходит только линия их цвета, и только по порядку.
    }
lines-to-fill-bridges = Пройди по каждому мосту и под ним.
lines-to-fill-checkpoints = Пройди числа по порядку.
lines-to-fill-other-line = Это число для другой линии.
board-pictures = Картинки
board-bridges = Мосты
board-checkpoints = Остановки
lines-to-fill-complete =
    { $named ->
        [0] Готово
       *[other] { $picture }
    }
lines-to-fill-no-hint = Не удалось найти способ заполнить это поле.
lines-to-fill-lost = Тупик. Нажми на кольцо.
lines-to-fill-outcome =
    { $moves ->
        [one] { $moves } штрих
        [few] { $moves } штриха
       *[many] { $moves } штрихов
    }
lines-to-fill-news =
    Заполнено клеток: { $covered } из { $tiles }{ $stuck ->
        [0] {""}
       *[other] . { lines-to-fill-lost }
    }
lines-to-fill-held = Линия { $line } взята. Веди её стрелками, Enter — отпустить
lines-to-fill-bridge =
    { cell }, мост; сверху, по горизонтали, { $over ->
        [0] пусто
       *[other] линия { $over }
    }; снизу, по вертикали, { $under ->
        [0] пусто
       *[other] линия { $under }
    }
lines-to-fill-checkpoint =
    { lines-to-fill-tile }, остановка { $checkpoint } линии { $owner }{ $next ->
        [0] {""}
       *[other] , следующая
    }
lines-to-fill-tile =
    { cell }, { $line ->
        [0] пусто
       *[other] линия { $line }
    }{ $start ->
        [0] { "" }
       *[other] , начало
    }{ $head ->
        [0] { "" }
       *[other] , свободный конец
    }{ $stranded ->
        [0] {""}
       *[other] , { lines-to-fill-stranded }
    }{ hinted }

fill-the-gap = Заполни ряд
fill-the-gap-progress =
    { $best ->
        [0] { $placed ->
            [0] Убирай линии
           *[other] { $place }
        }
       *[other] { best-spoken }{ and-place }
    }{ and-stars }
fill-the-gap-spoken = { fill-the-gap }, { fill-the-gap-progress }{ and-playing }
fill-the-gap-goal =
    { $first ->
        [0] { $board }
       *[other] { $before-goal }Заполни строку или столбец.
    }
fill-the-gap-mode =
    { $mode ->
        [fair] · { fair }
       *[standard] { "" }
    }
fill-the-gap-help = Перетаскивай фигуры на поле. Полные строки и столбцы исчезают.
fill-the-gap-help-more = Убирай несколько сразу — получишь больше очков. Нет места ни одной фигуре — игра окончена.
fill-the-gap-over = Игра окончена
fill-the-gap-result =
    { $record ->
        [0] { best-spoken }
       *[other] Новый рекорд!
    }
fill-the-gap-outcome =
    { $score ->
        [one] { $score } очко
        [few] { $score } очка
       *[many] { $score } очков
    }
fill-the-gap-news =
    { $cleared ->
        [0] Поставлено фигур: { $moves }
        [one] Убрана { $cleared } линия. Поставлено фигур: { $moves }
        [few] Убраны { $cleared } линии. Поставлено фигур: { $moves }
       *[many] Убрано { $cleared } линий. Поставлено фигур: { $moves }
    }{ fill-the-gap-standing }
fill-the-gap-held =
    { $fits ->
        [0] Фигура здесь не помещается
       *[other] Фигура здесь помещается
    }{ fill-the-gap-clears }
fill-the-gap-slot =
    { cell }, { $state ->
        [filled] занято
        [ghost] сюда встанет фигура
       *[empty] пусто
    }{ fill-the-gap-holds }{ hinted }
fill-the-gap-piece =
    Фигура из { $cells ->
        [one] { $cells } клетки
        [few] { $cells } клеток
       *[many] { $cells } клеток
    }, ширина { $width }, высота { $height }{ $solid ->
        [0] , столбцы по строкам: { $rows }
       *[other] {""}
    }{ $dimmed ->
        [0] { "" }
       *[other] , нигде не помещается
    }{ hinted }
board-combo = Комбо
board-boxes = Квадраты
board-journey = Путешествие
fill-the-gap-chain = Убирай подряд — множитель растёт.
fill-the-gap-emptied = Поле очищено!
fill-the-gap-box = Полный квадрат тоже исчезает.
fill-the-gap-free = Освободи самоцветы.
fill-the-gap-crack = Разбей весь лёд.
fill-the-gap-reach = Набери очки.
fill-the-gap-finish = Выполни все задания.
fill-the-gap-no-win = Победы не видно. Отмени ход.
fill-the-gap-ending =
    { $ending ->
        [won] Уровень пройден
        [spent] Фигуры кончились
        [stuck] Фигурам нет места
       *[over] { fill-the-gap-over }
    }
fill-the-gap-verdict =
    { $ending ->
        [won] Фигур: { $moves } · { par-value }
       *[other] { $occasion }
    }
fill-the-gap-rule =
    { $rule ->
        [combo] Каждая очистка повышает множитель. Убирай снова, пока не погасли огоньки.
        [boxes] Полные квадраты тоже. Убирай несколько сразу — получишь больше очков.
        [journey] Выполни задание, пока есть фигуры. Очистка освобождает самоцветы и колет лёд.
       *[none] { fill-the-gap-help-more }
    }
fill-the-gap-combo = Множитель: { $multiplier }. Осталось попыток: { $chances }
fill-the-gap-to-do =
    Осталось фигур: { $pieces }{ $gems ->
        [0] {""}
       *[other] . Осталось самоцветов: { $gems }
    }{ $panes ->
        [0] {""}
       *[other] . Осталось льда: { $panes }
    }{ $points ->
        [0] {""}
       *[other] . Осталось очков: { $points }
    }
fill-the-gap-standing =
    { $rule ->
        [combo] . { fill-the-gap-combo }
        [journey] . { fill-the-gap-to-do }
       *[other] {""}
    }
fill-the-gap-clears =
    { $clears ->
        [0] {""}
       *[other] . Уберёт: { $clears }
    }
fill-the-gap-holds =
    { $gem ->
        [0] {""}
       *[other] , самоцвет
    }{ $ice ->
        [0] {""}
       *[other] , { $thick ->
            [0] лёд
           *[other] толстый лёд
        }
    }
standard = Обычный
standard-about = Фигуры выпадают случайно
standard-spoken = { standard }. { standard-about }. { best-spoken }
fair = Честный
fair-about = Любой набор можно разместить
fair-spoken = { fair }. { fair-about }. { best-spoken }

word-search = Поиск слов
word-search-progress =
    { $placed ->
        [0] Найди слова
       *[other] { $place }{ and-time }
    }
and-time =
    { $timed ->
        [0] {""}
       *[other] {" · "}{ $best }
    }
word-search-spoken = { word-search }, { word-search-progress }{ and-stars }{ and-playing }
word-search-theme = { $theme }
word-search-change = { $theme }. Сменить тему
word-search-goal =
    { $rounds ->
        [1]
            { $first ->
                [0] { $board }
               *[other] { $before-goal }Проведи по слову.
            }
       *[other] { $before-goal }Раунд { $round } из { $rounds }
    }
word-search-help = Проведи по слову из списка или нажми его первую и последнюю буквы.
word-search-help-more = Слова идут прямо или по диагонали, а на больших полях — и задом наперёд.
word-search-complete = Уровень пройден
word-search-new = Новое поле
word-search-again = Уже найдено: { $word }
word-search-elsewhere = { $word } спрятано ещё и отдельно
next-round = Следующий раунд
word-search-time = { $time }
word-search-record =
    { $record ->
        [0] Твой рекорд: { $best }
       *[other] Новый рекорд!
    }
word-search-outcome = { $time }
word-search-news =
    { $event ->
        [found] Найдено слово { $word }
        [again] { word-search-again }
        [elsewhere] { word-search-elsewhere }
        [wrong] Слова { $word } нет в списке
        [anchored] Первая буква выбрана. Теперь выбери последнюю
       *[none] { "" }
    }
word-search-tile = { cell }, { $state }{ hinted }
timer-value = { $time }
timer-spoken = Время: { $time }
found-value = { $found }/{ $total }
found-spoken = Найдено слов: { $found } из { $total }
show-timer = Таймер
picker = Темы
theme-best =
    { $timed ->
        [0] { "" }
       *[other] { $best }
    }
theme-spoken =
    { $timed ->
        [0] { $theme }
       *[other] { $theme }, рекорд: { $best }
    }{ and-stars }
more-themes = Другие темы
size = { $side }×{ $side }
start = Играть
start-own = Играть
own-words = Свои слова
edit-list =
    { $own ->
        [0] Создать список из этой темы
       *[other] Изменить этот список
    }
new-list = Новый список
picker-own =
    { $own ->
        [0] { own-words }
       *[other] { edit-list }
    }
own-words-title = { $title }
own-words-count =
    { $usable ->
        [0] Слов пока нет
        [one]
            { $rounds ->
                [1] { $usable } слово · { size }
                [one] { $usable } слово в { $rounds } раунде · { size }
                [few] { $usable } слово в { $rounds } раундах · { size }
               *[many] { $usable } слово в { $rounds } раундах · { size }
            }
        [few]
            { $rounds ->
                [1] { $usable } слова · { size }
                [one] { $usable } слова в { $rounds } раунде · { size }
                [few] { $usable } слова в { $rounds } раундах · { size }
               *[many] { $usable } слова в { $rounds } раундах · { size }
            }
       *[many]
            { $rounds ->
                [1] { $usable } слов · { size }
                [one] { $usable } слов в { $rounds } раунде · { size }
                [few] { $usable } слов в { $rounds } раундах · { size }
               *[many] { $usable } слов в { $rounds } раундах · { size }
            }
    }
own-words-tip-words = Введи, вставь или открой список: по слову в строке или через запятую.
own-words-tip-clues = Для загадок сделай два столбца или напиши: луна = Светит ночью
own-words-tip-title = Чтобы назвать список, закончи первую строку двоеточием.
read-layout =
    { $kind ->
        [spaces] Пробелы разделяют
        [both] Только слова
        [word-clue] Слово, загадка
        [clue-word] Загадка, слово
       *[phrases] Пробелы соединяют
    }
read-first-line =
    { $kind ->
        [title] Строка 1: название
        [header] Строка 1: заголовок
       *[words] Строка 1: в игре
    }
read-lettering =
    { $kind ->
        [plain] Без диакритики
        [turkish] Турецкие İ и I
       *[own] С диакритикой
    }
more-preview = { $page }/{ $pages }
more-preview-spoken = Страница { $page } из { $pages }. Показать следующую
open-file = Открыть файл
delete-list =
    { $asking ->
        [0] Удалить
       *[other] Нажми ещё раз
    }
list-deleted = Список удалён.
lists-full = Места хватает на 100 списков, всего до 1 000 КБ. Удали один, чтобы сохранить этот.
own-words-header = «{ $word }» — заголовок
own-words-repeated = «{ $word }» повторяется
own-words-short = «{ $word }» короче 2 букв
own-words-long =
    «{ $word }» длиннее { $longest ->
        [one] { $longest } буквы
        [few] { $longest } букв
       *[many] { $longest } букв
    }
own-words-letter = «{ $word }»: нет плитки для «{ $letter }»
own-words-too-many =
    Строка { $line }: превышен лимит в { $limit ->
        [one] { $limit } слово
        [few] { $limit } слова
       *[many] { $limit } слов
    }
own-words-too-large = Список превышает лимит в { $limit } КБ
own-words-script =
    { $count ->
        [1] В строке { $line } другая письменность ({ $script }).
        [one] В { $count } записи, начиная со строки { $line }, другая письменность ({ $script }).
        [few] В { $count } записях, начиная со строки { $line }, другая письменность ({ $script }).
       *[many] В { $count } записях, начиная со строки { $line }, другая письменность ({ $script }).
    } Плитки есть только для латиницы, кириллицы и греческих букв.
own-words-clue-script = Загадки другой письменности ({ $script }) печатаются на рабочем листе. На экране вместо них показаны сами слова.
script-arabic = арабская
script-devanagari = деванагари
script-han = китайская
script-hangul = корейская, хангыль
script-hebrew = еврейская
script-japanese = японская
script-thai = тайская
list-choices = Параметры
list-size =
    { $chosen ->
        [0] Размер: по словам
       *[other] Размер: { $chosen }×{ $chosen }
    }
smaller = Уменьшить поле
larger = Увеличить поле
list-directions = Слова идут
directions =
    { $kind ->
        [straight] Вправо и вниз
        [forward] Ещё и по диагонали
       *[all] Ещё и задом наперёд
    }
list-shows = Что видно в списке
shows =
    { $kind ->
        [clues] Загадки
        [lengths] Длина слов
       *[words] Слова
    }
lower-case = Строчные буквы
worksheet = Рабочий лист
worksheet-name = Имя
worksheet-date = Дата
worksheet-words = Найди на поле каждое слово и обведи его.
worksheet-clues = Отгадай загадки и найди отгадки на поле.
worksheet-lengths = Найди спрятанные слова и впиши каждое туда, где оно подходит.
worksheet-answers = Ответы
worksheet-scan = Сканируй и играй
worksheet-saved = Рабочий лист сохранён.
worksheet-refused = Не удалось сохранить или напечатать рабочий лист.
paste = Вставить
paste-nothing = Нечего вставлять. Сначала скопируй список слов в другом приложении.
text-entry = Твои слова, по одному в строке или через запятую

## Looks, packs, the day and introductions. A title is translated as for boards, with look- or pack-.

skip = Пропустить
looks = Оформление
more-looks = Ещё варианты
look-classic = Классика
look-glacier = Ледник
look-sunset = Закат
look-forest = Лес
look-midnight = Полночь
look-lagoon = Лагуна
stars-earned = Звёзды: { $earned }
stars-needed = Нужно звёзд: { $needed }
notice-look = Новое оформление: { $title }. Оно в меню.
notice-stars = Для этого оформления не хватает звёзд: { $count }.
packs = Наборы
more-packs = Ещё наборы
pack-spark = Искра
pack-glow = Сияние
pack-neon = Неон
pack-storm = Гроза
pack-nova = Сверхновая
pack-endless = Без конца
pack-trickle = Капель
pack-brook = Ручей
pack-river = Река
pack-rapids = Пороги
pack-ocean = Океан
pack-ripple = Рябь
pack-tide = Прилив
pack-deep = Глубина
pack-meadow = Луг
pack-cavern = Пещера
pack-summit = Вершина
share-day = Поделиться днём
next-daily = Далее: { $puzzle }
streak-caption = Дней подряд
lights-out-intro = Нажмите огонёк в кольце. Он переключит крест.
lights-out-intro-done = Всё погасло. Это и есть цель!
word-search-intro = Проведите по слову. Обратных здесь нет.
play-puzzle = { start }
statistics-about = { $about }
lights-out-statistics = Решите поле, чтобы увидеть, насколько вы близки к норме.
blue-statistics = Сделайте экран синим, чтобы сравнить свои ходы с минимумом.
lines-to-fill-statistics = Заполните поле, чтобы узнать, сколько линий вам нужно.
word-search-statistics = Пройдите сетку, чтобы задать время для рекорда.
fill-the-gap-statistics = Доиграйте партию, чтобы задать счёт для рекорда.
fill-the-gap-pieces = Фигуры
fill-the-gap-lines = Линии
fill-the-gap-top = Лучший ход
lines-to-fill-stranded = отрезана
blue-daily-cross = Хватит четырёх нажатий.
blue-daily-roller = { blue-nudge-roller }
blue-daily-darts = { blue-nudge-darts }
blue-daily-merge = { blue-nudge-merge }
blue-daily-tilt = { blue-nudge-tilt }
lines-value = { $lines }
top-value = { $top }
streak-value = { $streak }
streak-spoken = { streak }
streak-risen = +1
day-heading = { title } · { date }
daily-heading = { $puzzle } · { day-of-month }
earned-total = { $earned }
needed-value = { $needed }
earned-value =
    { $needed ->
        [0] { $earned }
       *[other] { $earned }/{ $needed }
    }
look-spoken =
    { $needed ->
        [0] { $title }
       *[other] { $title }. { stars-needed }
    }
pack-spoken = { $title }. { stars-earned }
packs-spoken = { packs }: { pack-spoken }
language-code = { $code }
language-chosen = { $tongue }

## The web page

page-loading = Загрузка
page-retry = Повторить
page-no-webgl = Для Quintet нужен WebGL 2, но в этом браузере его нет или он отключён. Попробуйте свежую версию Chrome, Firefox или Safari.
page-failed = Не удалось загрузить Quintet. Проверьте подключение и повторите попытку.
page-lost-graphics = Браузер постоянно отключает графику Quintet. Закройте другие вкладки или приложения и повторите попытку.
