### Turkish. The translation is model-written.

title = Quintet
back = Bulmacalara dön
close = Kapat
menu = Menü
hint = İpucu
undo = Geri al
redo = Yinele
reset = Sıfırla
help = Nasıl oynanır
next = Sonraki bölüm
again = Tekrar oyna
new-game = Yeni oyun
renew-title = { $title }
renew-about = Süren oyun bırakılacak.
keep-playing = Devam et
view-board = Tahtayı gör
view-result = Sonuç
with-hints = ipucuyla
cell = Satır { $row }, sütun { $column }
hinted =
    { $hint ->
        [0] { "" }
       *[other] , ipucu
    }
list-spoken = Liste. Yukarı ve aşağı oklarla kaydırılır
hint-spoken = İpucu: { $places }
let-go = Bırakıldı

month =
    { $month ->
        [1] Ocak
        [2] Şubat
        [3] Mart
        [4] Nisan
        [5] Mayıs
        [6] Haziran
        [7] Temmuz
        [8] Ağustos
        [9] Eylül
        [10] Ekim
        [11] Kasım
       *[12] Aralık
    }
month-of-year = { month } { $year }
day-of-month = { $day } { month }
date = { day-of-month } { $year }
weekday =
    { $weekday ->
        [0] Pzt
        [1] Sal
        [2] Çar
        [3] Per
        [4] Cum
        [5] Cmt
       *[6] Paz
    }

level-caption = BÖLÜM
level-value = { $level }
level-spoken = Bölüm { $level }
moves-caption = HAMLE
moves-value = { $moves }
moves-spoken = { $moves } hamle
par-value = hedef { $par }
par-spoken = Hedef: { $par }
score-value = { $score }
score-spoken = Puan: { $score }
best-value = { $best }
best-spoken = Rekor: { $best }
stars-spoken = 3 üzerinden { $stars } yıldız
level-progress = Bölüm { $level }{ and-stars }{ and-place }
and-stars =
    { $stars ->
        [0] {""}
       *[other] {" · "}{ $stars } yıldız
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

levels = Bölümler
levels-range = { $first }–{ $last }
levels-earlier = Önceki bölümler
levels-later = Sonraki bölümler
levels-leap-earlier = 100 bölüm geri
levels-leap-later = 100 bölüm ileri
levels-minus-100 = –100
levels-plus-100 = +100
levels-title =
    { $endless ->
        [0] { levels }
       *[other] Sonsuz bölümler
    }
levels-number = { $value }
levels-spoken =
    { $progress ->
        [rated] Bölüm { $value }, { stars-spoken }
        [solved] Bölüm { $value }, çözüldü
       *[unsolved] Bölüm { $value }
    }{ and-playing }

boards = Tahtalar
board-title = { $title }
board-progress = { $progress }
board-spoken = { $title }, { $progress }{ and-playing }
no-best-yet = Rekor yok
board-classic55 = Klasik 5×5
board-large77 = Büyük 7×7
board-diamond = Karo
board-threestates = Üç durum
board-wraparound = Kenarsız
board-shapes = Şekiller
board-numberedlevels = Numaralı bölümler
board-squaregrids = Kare tablolar
board-quintetpieces = Quintet parçaları
board-classic1010 = Klasik 1010!
more-boards = Diğer tahtalar

settings = Ayarlar
music = Müzik
effects = Efektler
vibration = Titreşim
symbols = Semboller
reduced-motion = Daha az hareket
languages = Dil
languages-spoken = { languages }: { language-name }
system-language = Sistem dili
language-name = { $language }
more-languages = Diğer diller

today = Bugün
streak =
    { $streak ->
        [0] Her gün yeni bulmacalar
       *[other] { $streak } günlük seri
    }
today-count = { $done }/{ $total }
today-spoken = { today }: { $total } bulmacadan { $done } tanesi bitti. { streak }
daily-title =
    { $current ->
        [0] { day-of-month }
       *[other] { today }
    }
daily-puzzle = { $puzzle }
daily-outcome = { $outcome }
daily-spoken =
    { $progress ->
        [unplayed] { $puzzle }, oynanmadı
        [playing] { $puzzle }. { unfinished }
       *[done] { $puzzle }, bitti: { $outcome }
    }
dailies = Günlük bulmaca
more-dailies = Diğer bulmacalar
unfinished = Devam eden
unfinished-count = { $count }
unfinished-spoken = { unfinished }: { $count }
game-spoken = { $puzzle }, { $outcome }
more-games = Diğer oyunlar
calendar = Takvim
calendar-spoken = { calendar }. { streak }
calendar-day = { $day }
calendar-day-spoken = { date }, { $total } bulmacadan { $done } tanesi bitti
calendar-earlier = Önceki ay
calendar-later = Sonraki ay
longest-streak = En uzun seri: { $longest } gün
occasion = { $occasion }
shared-board = Paylaşılan tahta

statistics = İstatistikler
statistics-earlier = Önceki bulmaca
statistics-later = Sonraki bulmaca
statistics-figure = { $figure }
statistics-caption = { $caption }
statistics-solved = Çözülen
statistics-played = Oyun
statistics-at-par = Kusursuz
statistics-best-time = En iyi süre
statistics-best-score = En iyi puan
statistics-dailies = Günlük
chart-days = Gün başına tahta, son { $count } gün
chart-moves = Hamle ve hedef, son tahtalar
chart-times = Süreler, son tahtalar
chart-scores = Puanlar, son oyunlar
chart-empty = Henüz bir şey yok
chart-spoken = { $caption }: { $values }
chart-against = { $moves } hamle, hedef { $par }
journal = İstatistik ve seri

more = Daha fazla
share = Tahtayı paylaş
share-result = Paylaş
open-link = Bağlantı yapıştır
shared-heading =
    { $occasion ->
        [daily] { title } · { $puzzle } · { date }
        [level] { title } · { $puzzle } · { level-spoken }
       *[other] { title } · { $puzzle }
    }
copied-link = Bu tahtanın bağlantısı panoya kopyalandı.
copied-result = Sonucun panoya kopyalandı.
clipboard-refused = Pano kullanılamadı. Bu oyun için engellenmiş olabilir.
copy-text = Kopyala
copy-text-about = Bu metni seçip kopyala.
paste-text-about = Bağlantıyı ya da yedeği buraya yapıştır.
use-text = Aç
link-missing = Bu metinde Quintet bağlantısı yok. Önce bir tane kopyala.
shared-not-text = Bu dosya UTF-8 metni değil. UTF-8 olarak kaydet ya da metnini paylaş.
link-damaged = Bağlantı bozuk. Bir kısmı kesilmiş olabilir, yeniden iste.
link-newer = Bağlantı daha yeni bir Quintet sürümünden. Açmak için oyunu güncelle.
link-too-long = Bağlantı { $limit } KB sınırını aşıyor.

backup = Yedekleme
backup-about =
    { $risk ->
        [0] İlerlemeni başka bir cihaza taşı. Yüklenen yedek, oradaki ilerlemeye eklenir.
       *[other] { loss-warning }
    }
loss-warning = Safari, 7 gün ara verince ilerlemeni siler. Yedek al, Quintet’i Ana Ekran’a ekle ve yedeği orada yükle.
backup-save = Dosyaya kaydet
backup-copy = Kopyala
backup-open = Dosyadan yükle
backup-paste = Yapıştır ve yükle
backup-copied = Yedek panoya kopyalandı.
backup-saved = Yedek kaydedildi.
backup-restored =
    Yedek, ilerlemene eklendi.{ $replaced ->
        [0] {""}
       *[other] {" "}{ backup-replaced }
    }{ $kept ->
        [0] {""}
       *[other] {" "}{ backup-kept }
    }
backup-replaced = Yedekte daha ileride olup seninkilerin yerini alan oyunlar: { $replaced }.
backup-kept = Burada en az o kadar ileride olup korunan oyunlar: { $kept }.
backup-file-refused = Dosya yazılamadı veya okunamadı.
backup-too-large = Yedek { $limit } MB sınırını aşamaz. Hiçbir şey değişmedi.
backup-not-text = Bu dosya, yedekler gibi UTF-8 metni değil. Hiçbir şey değişmedi.
backup-unknown = Bu bir Quintet yedeği değil. Hiçbir şey değişmedi.
backup-damaged =
    { $line ->
        [0] Yedek bozuk. Hiçbir şey değişmedi.
       *[other] Yedeğin { $line }. satırı bozuk. Hiçbir şey değişmedi.
    }
backup-newer = Yedek daha yeni bir Quintet sürümünden. Yüklemek için oyunu güncelle.
backup-storage = Bu cihazdaki bir kayıt okunamıyor, yazılamıyor ya da daha yeni bir Quintet sürümünden.

about = Hakkında
about-game = Quintet { $version }
about-game-credit = MIT lisansı. Yine MIT lisanslı Fyrox motoruyla yapıldı.
about-font = Yazı tipi
about-font-credit = M PLUS Rounded 1c, M+ Fonts Project Authors. SIL Open Font License 1.1.
about-icons = Simgeler
about-icons-credit = Phosphor Icons. MIT lisansı.
about-sound = Ses
about-sound-credit = Ses bankası kullanılmadan bu oyun için sentezlendi. MIT lisansı.
about-data = Kelimeler
about-data-credit = Kelime listelerini ve çevirileri bir yapay zekâ modeli yazdı. Engellenen kelimeler listesi: LDNOOBW, © Shutterstock, CC BY 4.0.

keys = Klavye
keys-move = Oklar, Tab
keys-move-about = Odağı taşı
keys-press = Enter, Boşluk
keys-press-about = Bas, al, yerleştir
keys-back = Esc
keys-back-about = Bırak, kapat, geri dön
keys-history = Ctrl+Z, Ctrl+Y
keys-history-about = { undo }, { redo }
keys-hint = H
keys-hint-about = { hint }

notice = { $text }
notice-spoken = { $text } Kapat.
notice-damaged = { $title } kaydı bozulmuş. Bir kopyası saklandı, oyun baştan başlıyor.
notice-newer = { $title } kaydı daha yeni bir Quintet sürümünden. Olduğu gibi kalacak, değişiklikler kaydedilmeyecek.
notice-storage = Kayıt engellenmiş ya da depolama dolu. Oynayabilirsin ama ilerlemen kaybolabilir.
notice-loss = { loss-warning } ({ more } · { backup })
notice-address = Bu bağlantı bir Quintet bulmacasına ya da bölümüne gitmiyor.
notice-early = { date } bulmacası henüz çıkmadı.
notice-scene = Bu bulmaca açılamıyor: { $file } dosyası eksik ya da hatalı.
missing-board = Bu bağlantıdaki { $name } tahtası listede yok.
missing-level = Böyle bir bölüm yok. Son bölüm: { $name }.
missing-theme = { $name } diye bir tema yok.
missing-language = { $name } diye bir dil yok.
missing-list = Bu adres kelime listesini içermiyor, liste bu cihazda da yok. “Paylaş” ile oluşturulmuş bir bağlantı iste.
missing-words = Bu temada şu dilde kelime yok: { $name }.

lights-out = Işığı Söndür
lights-out-spoken = { lights-out }, { level-progress }{ and-playing }
lights-out-goal =
    { $level ->
        [0] { $before-goal }Tüm ışıkları söndür.
        [1] { $before-goal }Tüm ışıkları söndür.
       *[other] { $board }
    }
lights-out-lesson =
    { $rule ->
        [three] Her ışığı sıfıra indir.
        [wrap] Her kenar karşısına bağlanır.
        [shapes] Düğme, gösterdiği şekli değiştirir.
       *[classic] Tüm ışıkları söndür.
    }
lights-out-help =
    { $rule ->
        [three] Bir ışığa basınca o ve komşuları ilerler: 2, 1, sönük ve yine baştan.
        [wrap] Bir ışık, kenarın ötesindekiler dahil komşularıyla değişir. Oklar karşıdaki ışığı gösterir.
        [shapes] Bir ışığa basınca o ve şeklinin gösterdiği komşuları değişir. Hepsini söndür.
       *[classic] Bir ışığa basınca o ve dört komşusu değişir. Hepsini söndür.
    }
lights-out-help-more = Hedef, mümkün olan en az hamle sayısıdır. Tuttur, üç yıldızı kap.
lights-out-complete = Bölüm bitti
lights-out-result =
    { $perfect ->
        [1] { moves-spoken } · kusursuz!
       *[other] { moves-spoken } · hedef { $par }
    }
lights-out-outcome = { moves-spoken } · { par-value }
lights-out-news = { $lit } ışık yanıyor
lights-out-light =
    { cell }, { $state ->
        [double] çift yanıyor
        [on] yanıyor
       *[off] sönük
    }{ $pattern ->
        [plus] , artı
        [cross] , çarpı
        [row] , yatay
        [column] , dikey
        [star] , yıldız
       *[none] { "" }
    }{ $wraps ->
        [0] { "" }
       *[other] , karşı kenara uzanır
    }{ hinted }

blue = Mavi
blue-progress =
    { $solved ->
        [0] Her yeri mavi yap
       *[other] { $total } üzerinden { $solved }
    }
blue-spoken = { blue }, { blue-progress }{ and-playing }
blue-help = Tüm ekranı mavi yap. Her bölümün kendi kuralı var: bulmak için dokun, sürükle, basılı tut ve çevir.
blue-help-more = Ampul önce ipucu verir, sonra sıradaki hamleyi gösterir. Sıfırla düğmesi yanıp sönüyorsa çıkmazdasın.
blue-done = Ekran mavi oldu
blue-ending = Masmavi.
blue-solved =
    { $solved ->
        [0] { "" }
       *[other] { $total } bölümden { $solved } tanesini çözdün.
    }
blue-thanks = Oynadığın için teşekkürler.
blue-next-chapter = Sonraki kısım
blue-no-hint = Bu bölümde ipucu verilemeyecek kadar çok olasılık var.
blue-lost = Buradan çıkış yok. Geri al.
blue-hint-end = Önerilen hamlenin bittiği yer
blue-outcome = { moves-spoken }
blue-news =
    { $stuck ->
        [0] { moves-spoken }
       *[other] { moves-spoken }. Çıkmazdasın: geri al ya da sıfırla
    }
blue-held =
    { $gesture ->
        [swipe] Tutuldu. Oklarla kaydır
        [turn] Tutuldu. Sol ve sağ okla çevir
       *[drag] Tutuldu. Koyacağın yeri seç
    }
blue-landing = Buraya koy. { cell }{ hinted }
blue-swipe = Kaydır: { blue-direction }{ hinted }
blue-turn =
    { $value ->
        [1] Saat yönünde çevir
       *[other] Saat yönünün tersine çevir
    }{ hinted }
blue-nudge =
    { $dated ->
        [0] { $nudge }
       *[other] { day-of-month }
    }
blue-nudge-inward = Dört ağzı buluştur.
blue-nudge-cross = Bir köşeyi dene.
blue-nudge-darts = Hangisini hiçbir komşusu göstermiyor?
blue-nudge-roller = Duracak yeni bir yer bul.
blue-nudge-merge = Sıradaki eşe doğru birleştir.
blue-nudge-weave = En beyaz şeritlerden başla.
blue-nudge-beam = Bırak ışın kendisiyle kesişsin.
blue-nudge-stack = Önce en genişini tepeye getir.
blue-nudge-fans = Kanatlar asla üst üste gelmesin.
blue-nudge-ten = Başka ne bir çubukla halkaya benziyor?
blue-nudge-burst = Bir damlaya dokun, hiçbirini ziyan etme.
blue-nudge-pinch = Bir deliğe dokun. O diske yalnız hangisi ulaşır?
blue-nudge-fold = İkizlerin tam ortasından katla.
blue-nudge-tilt = Kolay çift için acele etme.
blue-nudge-whiteout = Daha da kötüleştir.
blue-nudge-twins = Birini duvara daya.
blue-nudge-sprout = Tek bir tohumun ulaşabildiği kareyi bul.
blue-nudge-scales = 7’nin yeri üç kancalı çubuk.
blue-nudge-keys = Kareler oluştur.
blue-nudge-eclipse = Başka bir yerden bak.
blue-nudge-knot = İki ipli boncukları eşlerinin arasına sürükle.
blue-nudge-hubs = Her köşeye iki boncuk ver.
blue-nudge-ruler = Önce şeklin içinden tek bir yol çiz.
blue-nudge-twist = Kenardan yalnızca beyazı geçir.
blue-nudge-feast = Yemek için kaydır. Sayının altında bitir.
blue-nudge-balloon = Dikene en yakın olanı basılı tut.
blue-nudge-zip = Takılırsa biraz geri git.
blue-nudge-rewind = Zamanı geri al.
blue-nudge-daisy = Saptaki bir yaprakla hile yap.
blue-nudge-dive = En dolu pencereyi basılı tut.
blue-nudge-screws = Bir vidayı sola doğru çevir.
blue-nudge-sling = Tabağın tersine doğru çek.
blue-nudge-sleuth = Ayak izlerini takip et.
blue-nudge-chimes = Nota inceldikçe çubuk kısalır.
blue-nudge-leaks = Bir deliği başka ne tıkayabilir?
blue-nudge-airbed = Ağırlığı havanın arkasına koy.
blue-nudge-mixup = Bu ayaklar kimin?
blue-nudge-flock = Koyunların arkasına geç.
blue-nudge-odd = Biri diğerlerine benzemiyor.
blue-nudge-thaw = Büyük bloktan önce öbür yana yatır.
blue-nudge-gears = Kolu perdeye bağla.
blue-nudge-dial = Ekranda hangi sayı var?
blue-nudge-tickle = Burnun üstünde ileri geri.
blue-nudge-blackout = Sigortayı zorla.
blue-nudge-fuse = Kuyruğu unutma.
blue-nudge-tiptoe = Bir kedinin gözlerini kapat.
blue-nudge-stride = Bir ayak diğerinin çevresinde.
blue-nudge-lasso = Tüm yıldızlar, hiç kaktüs yok.
blue-nudge-safe = Önce en içteki, sonra geri çevir.
blue-nudge-fifty = Çiz, çevir, basılı tut.
blue-shape =
    { $kind ->
        [inward-piece]
            Pac-Man, ağzı { $value ->
                [0] sağ üste
                [1] sağ alta
                [2] sol alta
               *[other] sol üste
            } açık
        [inward-control] Üçgen
        [cross-tile] { blue-colour } kare
        [darts-piece] Ok, { blue-direction } bakıyor
        [roller-backdrop] Zemin
        [roller-actor] Rulo
        [merge-piece] { $value } büyüklüğünde disk
        [weave-control] Şerit ucu
        [weave-piece]
            Kesişim, { $value ->
                [0] yatay
               *[other] dikey
            } şerit üstte
        [beam-control]
            Ayna, { $value ->
                [0] yükselen
               *[other] alçalan
            }
        [beam-actor] Lamba, { blue-direction } ışık veriyor
        [stack-piece] { $value } genişliğinde çubuk
        [fans-control] Yelpaze, { $value } saat döndürülmüş
        [ten-piece] { blue-digit }
        [ten-number] { blue-digit }, bölüm numarasının parçası
        [burst-piece] { $value } büyüklüğünde damla
        [pinch-socket] Delik
        [pinch-piece] { blue-colour } disk
        [fold-control] Kenar, { blue-direction } katlanır
        [fold-piece] { blue-symbol }
        [tilt-backdrop] Tepsi
        [tilt-piece] { blue-symbol }
        [whiteout-piece]
            Parça, { $value ->
                [0] tepside
               *[other] delikte
            }
        [whiteout-control] Sayfanın köşesi
        [twins-backdrop] Zemin
        [twins-actor] İkiz
        [sprout-actor]
            { $value ->
                [0] Tohum
               *[other] Filizlenmiş tohum
            }
        [scales-piece] { $value } birimlik ağırlık
        [keys-control] Anahtar
        [eclipse-backdrop] Gökyüzü
        [knot-piece] Boncuk { $value }
        [hubs-control] Çark
        [hubs-piece] Boncuk
        [ruler-piece] Zincir halkası { $value }
        [twist-piece] { blue-colour } kare
        [feast-backdrop] Masa
        [feast-actor] Pac-Man, { blue-direction } bakıyor
        [feast-piece] { $value }. bölümün amblemi
        [balloon-piece] Balon
        [zip-actor] Fermuar
        [rewind-control] Saat, { $value }
        [rewind-actor] Tavuk
        [rewind-piece] Yumurta kabuğu
        [daisy-piece] Taç yaprak
        [daisy-control] Yaprak
        [daisy-actor] { $value ->
            [0] Sevmiyor
           *[other] Seviyor
        }
        [dive-piece] Pencere { $value }
        [dive-actor] Dürbün, derinlik { $value }
        [screws-control] Vida, derinlik { $value }
        [sling-actor] Sapandaki taş
        [sling-piece] Tabak
        [sleuth-actor] Büyüteç
        [chimes-control] Çubuk, perde { $value }
        [chimes-piece] Nota, perde { $value }
        [leaks-piece] Mantar
        [leaks-socket] Sızıntı
        [airbed-piece] Hava bölmesi, { $value }
        [airbed-actor] Ağırlık
        [mixup-piece] Figür { $value } parçası
        [flock-actor] Çoban köpeği
        [flock-piece] Koyun
        [odd-piece] Baykuş
        [thaw-piece] Buz, yükseklik { $value }
        [thaw-actor] Penguen
        [gears-piece] Dişli, boyut { $value }
        [gears-control] Kol
        [gears-actor] Perde, uzunluk { $value }
        [dial-control] Rakam { $value }
        [dial-actor] Telefon. Çevrilen rakam: { $value }
        [tickle-actor] Tüy
        [blackout-piece] Fiş, yük { $value }
        [blackout-actor] Büyük lamba, sigorta { $value }
        [fuse-actor] Kıvılcım
        [tiptoe-control] Kedi
        [tiptoe-piece] Fare, { blue-direction }
        [stride-piece] Ayak
        [lasso-actor] İpin ucu
        [lasso-piece] Yıldız
        [safe-control] Dış halka, { $value }
        [safe-piece] İç halka, { $value }
        [fifty-actor] Beş
        [fifty-control] Sıfır
        [fifty-piece] Yumak
       *[other] Disk
    }. { cell }{ $gesture ->
        [swipe] , kaydır
        [drag] , sürükle
        [hold] , basılı tut
        [turn] , çevir
        [trace] , götür
       *[other] { "" }
    }{ hinted }
blue-colour =
    { $value ->
        [0] Mavi
       *[other] Beyaz
    }
blue-digit =
    { $value ->
        [0] Halka
       *[other] Çubuk
    }
blue-direction =
    { $value ->
        [0] yukarı
        [1] sağa
        [2] aşağı
       *[other] sola
    }
blue-symbol =
    { $value ->
        [0] Disk
        [1] Kare
        [2] Halka
        [3] Çarpı
       *[other] Üçgen
    }

lines-to-fill = Çiz Doldur
lines-to-fill-spoken = { lines-to-fill }, { level-progress }{ and-playing }
lines-to-fill-goal =
    { $level ->
        [0] { $before-goal }Sürükle, tüm kareleri doldur.
        [1] Sürükle, tüm kareleri doldur.
       *[other] { $board }
    }
lines-to-fill-help = Tüm kareler dolana dek her çizgiyi kendi noktasından sürükle.
lines-to-fill-help-more =
    { $checkpoints ->
        [0] { $bridges ->
            [0] Çizgiler kesişemez. Kısaltmak için çizginin üzerinden geri git.
           *[other] Çizgiler yalnızca köprüde kesişir: biri dümdüz üstünden, biri altından geçer.
        }
       *[other] Sayılardan yalnızca aynı renkteki çizgi geçebilir, o da sırayla.
    }
lines-to-fill-bridges = Her köprünün üstünden ve altından geç.
lines-to-fill-checkpoints = Sayılardan sırayla geç.
lines-to-fill-other-line = Bu sayı başka bir çizginin.
board-pictures = Resimler
board-bridges = Köprüler
board-checkpoints = Duraklar
lines-to-fill-complete =
    { $named ->
        [0] Tamamlandı
       *[other] { $picture }
    }
lines-to-fill-no-hint = Bu tahtayı doldurmanın bir yolu bulunamadı.
lines-to-fill-lost = Çıkış yok. Halkaya dokun.
lines-to-fill-outcome = { $moves } çizim
lines-to-fill-news =
    { $tiles } kareden { $covered } tanesi doldu{ $stuck ->
        [0] {""}
       *[other] . { lines-to-fill-lost }
    }
lines-to-fill-held = Çizgi { $line } tutuldu. Oklarla çiz, Enter ile bırak
lines-to-fill-bridge =
    { cell }, köprü; üstte, yatay, { $over ->
        [0] boş
       *[other] çizgi { $over }
    }; altta, dikey, { $under ->
        [0] boş
       *[other] çizgi { $under }
    }
lines-to-fill-checkpoint =
    { lines-to-fill-tile }, çizgi { $owner } için durak { $checkpoint }{ $next ->
        [0] {""}
       *[other] , sıradaki
    }
lines-to-fill-tile =
    { cell }, { $line ->
        [0] boş
       *[other] çizgi { $line }
    }{ $start ->
        [0] { "" }
       *[other] , başlangıç
    }{ $head ->
        [0] { "" }
       *[other] , serbest uç
    }{ $stranded ->
        [0] {""}
       *[other] , { lines-to-fill-stranded }
    }{ hinted }

fill-the-gap = Boşluğu Doldur
fill-the-gap-progress =
    { $best ->
        [0] { $placed ->
            [0] Sıraları temizle
           *[other] { $place }
        }
       *[other] { best-spoken }{ and-place }
    }{ and-stars }
fill-the-gap-spoken = { fill-the-gap }, { fill-the-gap-progress }{ and-playing }
fill-the-gap-goal =
    { $first ->
        [0] { $board }
       *[other] { $before-goal }Bir satır ya da sütun doldur.
    }
fill-the-gap-mode =
    { $mode ->
        [fair] · { fair }
       *[standard] { "" }
    }
fill-the-gap-help = Parçaları tahtaya sürükle. Dolan satır ya da sütun temizlenir.
fill-the-gap-help-more = Daha çok puan için birkaçını birden temizle. Hiçbir parça sığmayınca oyun biter.
fill-the-gap-over = Oyun bitti
fill-the-gap-result =
    { $record ->
        [0] { best-spoken }
       *[other] Yeni rekor!
    }
fill-the-gap-outcome = { $score } puan
fill-the-gap-news =
    { $cleared ->
        [0] Yerleştirilen parça: { $moves }
       *[other] { $cleared } sıra temizlendi. Yerleştirilen parça: { $moves }
    }{ fill-the-gap-standing }
fill-the-gap-held =
    { $fits ->
        [0] Parça buraya sığmıyor
       *[other] Parça buraya sığıyor
    }{ fill-the-gap-clears }
fill-the-gap-slot =
    { cell }, { $state ->
        [filled] dolu
        [ghost] parçanın geleceği yer
       *[empty] boş
    }{ fill-the-gap-holds }{ hinted }
fill-the-gap-piece =
    { $cells } karelik parça, eni { $width }, boyu { $height }{ $solid ->
        [0] , satır satır sütunlar: { $rows }
       *[other] {""}
    }{ $dimmed ->
        [0] { "" }
       *[other] , hiçbir yere sığmıyor
    }{ hinted }
board-combo = Kombo
board-boxes = Kutular
board-journey = Yolculuk
fill-the-gap-chain = Art arda temizle, puanı katla.
fill-the-gap-emptied = Tahta temizlendi!
fill-the-gap-box = Dolan kutu da temizlenir.
fill-the-gap-free = Mücevherleri kurtar.
fill-the-gap-crack = Bütün buzu kır.
fill-the-gap-reach = Puana ulaş.
fill-the-gap-finish = Bütün görevleri tamamla.
fill-the-gap-no-win = Kazanç görünmüyor. Geri al.
fill-the-gap-ending =
    { $ending ->
        [won] Bölüm bitti
        [spent] Parça kalmadı
        [stuck] Hiçbir parça sığmıyor
       *[over] { fill-the-gap-over }
    }
fill-the-gap-verdict =
    { $ending ->
        [won] Parça: { $moves } · { par-value }
       *[other] { $occasion }
    }
fill-the-gap-rule =
    { $rule ->
        [combo] Her temizlik çarpanı artırır. Işıklar sönmeden yine temizle.
        [boxes] Dolan kutu da. Daha çok puan için birkaçını birden temizle.
        [journey] Parçalar bitmeden görevi tamamla. Temizlik mücevherleri kurtarır, buzu çatlatır.
       *[none] { fill-the-gap-help-more }
    }
fill-the-gap-combo = Çarpan: { $multiplier }. Kalan hak: { $chances }
fill-the-gap-to-do =
    Kalan parça: { $pieces }{ $gems ->
        [0] {""}
       *[other] . Kalan mücevher: { $gems }
    }{ $panes ->
        [0] {""}
       *[other] . Kalan buz: { $panes }
    }{ $points ->
        [0] {""}
       *[other] . Kalan puan: { $points }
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
       *[other] . Temizler: { $clears }
    }
fill-the-gap-holds =
    { $gem ->
        [0] {""}
       *[other] , mücevher
    }{ $ice ->
        [0] {""}
       *[other] , { $thick ->
            [0] buz
           *[other] kalın buz
        }
    }
standard = Standart
standard-about = Parçalar rastgele gelir
standard-spoken = { standard }. { standard-about }. { best-spoken }
fair = Adil
fair-about = Her el yerleştirilebilir
fair-spoken = { fair }. { fair-about }. { best-spoken }

word-search = Kelime Avı
word-search-progress =
    { $placed ->
        [0] Kelimeleri bul
       *[other] { $place }{ and-time }
    }
and-time =
    { $timed ->
        [0] {""}
       *[other] {" · "}{ $best }
    }
word-search-spoken = { word-search }, { word-search-progress }{ and-stars }{ and-playing }
word-search-theme = { $theme }
word-search-change = { $theme }. Temayı değiştir
word-search-goal =
    { $rounds ->
        [1]
            { $first ->
                [0] { $board }
               *[other] { $before-goal }Bir kelimenin üstünden geç.
            }
       *[other] { $before-goal }Tur { $round }/{ $rounds }
    }
word-search-help = Listedeki bir kelimenin üstünden geç ya da ilk ve son harfine dokun.
word-search-help-more = Kelimeler düz ya da çapraz uzanır. Büyük tablolarda bazıları tersten yazılır.
word-search-complete = Bölüm bitti
word-search-new = Yeni ızgara
word-search-again = Zaten bulundu: { $word }
word-search-elsewhere = { $word } tek başına da gizli
next-round = Sonraki tur
word-search-time = { $time }
word-search-record =
    { $record ->
        [0] Rekorun: { $best }
       *[other] Yeni rekor!
    }
word-search-outcome = { $time }
word-search-news =
    { $event ->
        [found] { $word } bulundu
        [again] { word-search-again }
        [elsewhere] { word-search-elsewhere }
        [wrong] { $word } listede yok
        [anchored] İlk harf seçildi. Şimdi son harfi seç
       *[none] { "" }
    }
word-search-tile = { cell }, { $state }{ hinted }
timer-value = { $time }
timer-spoken = Süre: { $time }
found-value = { $found }/{ $total }
found-spoken = { $total } kelimeden { $found } tanesi bulundu
show-timer = Süreyi göster
picker = Temalar
theme-best =
    { $timed ->
        [0] { "" }
       *[other] { $best }
    }
theme-spoken =
    { $timed ->
        [0] { $theme }
       *[other] { $theme }, rekor: { $best }
    }{ and-stars }
more-themes = Diğer temalar
size = { $side }×{ $side }
start = Oyna
start-own = Oyna
own-words = Kelimelerin
edit-list =
    { $own ->
        [0] Bu temadan liste oluştur
       *[other] Bu listeyi düzenle
    }
new-list = Yeni liste
picker-own =
    { $own ->
        [0] { own-words }
       *[other] { edit-list }
    }
own-words-title = { $title }
own-words-count =
    { $usable ->
        [0] Henüz kelime yok
       *[other]
            { $rounds ->
                [1] { $usable } kelime · { size }
               *[other] { $rounds } turda { $usable } kelime · { size }
            }
    }
own-words-tip-words = Bir liste yaz, yapıştır ya da aç: her satıra bir kelime ya da virgülle.
own-words-tip-clues = Tanımlar için iki sütun kullan ya da şöyle yaz: yıldız = Gece parlar
own-words-tip-title = Ad vermek için ilk satırı iki nokta üst üste ile bitir.
read-layout =
    { $kind ->
        [spaces] Boşluklar ayırır
        [both] Hepsi kelime
        [word-clue] Önce kelime
        [clue-word] Önce tanım
       *[phrases] Boşluklar birleştirir
    }
read-first-line =
    { $kind ->
        [title] 1. satır liste adı
        [header] 1. satır sütun adı
       *[words] 1. satır oyunda
    }
read-lettering =
    { $kind ->
        [plain] Aksansız harfler
        [turkish] Türkçe İ ve I
       *[own] Aksanlı harfler
    }
more-preview = { $page }/{ $pages }
more-preview-spoken = Sayfa { $page }, toplam { $pages }. Sonrakini göster
open-file = Dosya aç
delete-list =
    { $asking ->
        [0] Sil
       *[other] Tekrar dokun
    }
list-deleted = Liste silindi.
lists-full = 100 liste ya da toplam 1.000 KB için yer var. Bunu saklamak için birini sil.
own-words-header = “{ $word }” bir başlık
own-words-repeated = “{ $word }” tekrar ediyor
own-words-short = “{ $word }” 2 harften kısa
own-words-long = “{ $word }” { $longest } harften uzun
own-words-letter = “{ $word }”: “{ $letter }” için taş yok
own-words-too-many = { $line }. satır { $limit } kelime sınırını aşıyor
own-words-too-large = Liste { $limit } KB sınırını aşıyor
own-words-script =
    { $count ->
        [one] { $line }. satır başka bir yazı sisteminde ({ $script }).
       *[other] { $line }. satırdan itibaren { $count } girdi başka bir yazı sisteminde ({ $script }).
    } Yalnızca Latin, Yunan ve Kiril harfleri için taş var.
own-words-clue-script = Başka yazı sistemindeki ({ $script }) tanımlar çalışma kâğıdına basılır. Ekranda onların yerine kelimeleri gösterilir.
script-arabic = Arapça
script-devanagari = Devanagari
script-han = Çince
script-hangul = Korece, Hangıl
script-hebrew = İbranice
script-japanese = Japonca
script-thai = Tayca
list-choices = Seçenekler
list-size =
    { $chosen ->
        [0] Boyut: otomatik
       *[other] Boyut: { $chosen }×{ $chosen }
    }
smaller = Izgarayı küçült
larger = Izgarayı büyüt
list-directions = Kelimelerin yönü
directions =
    { $kind ->
        [straight] Sağa ve aşağı
        [forward] Ayrıca çapraz
       *[all] Ayrıca tersten
    }
list-shows = Listede görünen
shows =
    { $kind ->
        [clues] Tanımlar
        [lengths] Uzunluklar
       *[words] Kelimeler
    }
lower-case = Küçük harfler
worksheet = Çalışma kâğıdı
worksheet-name = Adı
worksheet-date = Tarih
worksheet-words = Her kelimeyi tabloda bul ve yuvarlak içine al.
worksheet-clues = Her tanımın anlattığı kelimeyi düşün, sonra tabloda bul.
worksheet-lengths = Gizli kelimeleri bul ve her birini uygun yere yaz.
worksheet-answers = Cevap anahtarı
worksheet-scan = Okut ve oyna
worksheet-saved = Çalışma kâğıdı kaydedildi.
worksheet-refused = Çalışma kâğıdı kaydedilemedi ya da yazdırılamadı.
paste = Yapıştır
paste-nothing = Yapıştırılacak metin yok. Önce başka bir uygulamadan kelime listesi kopyala.
text-entry = Kelimelerin, her satıra bir tane ya da virgülle

## Looks, packs, the day and introductions. A title is translated as for boards, with look- or pack-.

skip = Atla
looks = Görünümler
more-looks = Diğer görünümler
look-classic = Klasik
look-glacier = Buzul
look-sunset = Gün batımı
look-forest = Orman
look-midnight = Gece yarısı
look-lagoon = Lagün
stars-earned = Yıldız: { $earned }
stars-needed = Gereken yıldız: { $needed }
notice-look = Yeni görünüm: { $title }. Menüde bulabilirsin.
notice-stars = Bu görünüm için eksik yıldız: { $count }.
packs = Paketler
more-packs = Diğer paketler
pack-spark = Kıvılcım
pack-glow = Parıltı
pack-neon = Neon
pack-storm = Fırtına
pack-nova = Nova
pack-endless = Sonsuz
pack-trickle = Damla
pack-brook = Dere
pack-river = Nehir
pack-rapids = Çağlayan
pack-ocean = Okyanus
pack-ripple = Dalga
pack-tide = Gelgit
pack-deep = Derinlik
pack-meadow = Çayır
pack-cavern = Mağara
pack-summit = Zirve
share-day = Günü paylaş
next-daily = Sıradaki: { $puzzle }
streak-caption = Art arda gün
lights-out-intro = Halkalı ışığa bas. Bir artıyı değiştirir.
lights-out-intro-done = Hepsi söndü. Amaç bu!
word-search-intro = Bir kelimenin üstünden geç. Hiçbiri ters değil.
play-puzzle = { start }
statistics-about = { $about }
lights-out-statistics = Hedefe ne kadar yaklaştığını görmek için bir tahta çöz.
blue-statistics = Hamlelerini en azıyla karşılaştırmak için bir ekranı maviye boya.
lines-to-fill-statistics = Kaç çizgiye ihtiyacın olduğunu görmek için bir tahta doldur.
word-search-statistics = Geçilecek bir süre için bir bulmaca bitir.
fill-the-gap-statistics = Geçilecek bir puan için bir oyunu sonuna kadar oyna.
fill-the-gap-pieces = Parça
fill-the-gap-lines = Satır
fill-the-gap-top = En iyi hamle
lines-to-fill-stranded = ulaşılamıyor
blue-daily-cross = Dört dokunuş yeter.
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

page-loading = Yükleniyor
page-retry = Yeniden dene
page-no-webgl = Quintet için WebGL 2 gerekiyor, ancak bu tarayıcıda yok ya da kapalı. Güncel bir Chrome, Firefox veya Safari dene.
page-failed = Quintet yüklenemedi. Bağlantını kontrol edip yeniden dene.
page-lost-graphics = Tarayıcı Quintet’in grafiklerini sürekli kapatıyor. Başka sekmeleri veya uygulamaları kapatıp yeniden dene.
