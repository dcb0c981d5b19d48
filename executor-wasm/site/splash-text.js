// The page's own sentences, for when the game cannot speak. The English is in index.html.

/** @typedef {'loading' | 'retry' | 'no-webgl' | 'failed' | 'lost-graphics'} Sentence */

/** @type {Record<string, Record<Sentence, string>>} */
const TRANSLATIONS = {
  es: {
    loading: 'Cargando',
    retry: 'Reintentar',
    'no-webgl': 'Quintet necesita WebGL 2, que este navegador no tiene o ha desactivado. Prueba con una versión reciente de Chrome, Firefox o Safari.',
    failed: 'No se ha podido cargar Quintet. Comprueba tu conexión y vuelve a intentarlo.',
    'lost-graphics': 'El navegador deja a Quintet sin gráficos una y otra vez. Cierra otras pestañas o aplicaciones y vuelve a intentarlo.',
  },
  fr: {
    loading: 'Chargement',
    retry: 'Réessayer',
    'no-webgl': 'Quintet a besoin de WebGL 2, qui est absent ou désactivé dans ce navigateur. Essayez une version récente de Chrome, Firefox ou Safari.',
    failed: 'Quintet n’a pas pu être chargé. Vérifiez votre connexion et réessayez.',
    'lost-graphics': 'Le navigateur interrompt sans cesse l’affichage de Quintet. Fermez d’autres onglets ou applications, puis réessayez.',
  },
  de: {
    loading: 'Wird geladen',
    retry: 'Erneut versuchen',
    'no-webgl': 'Quintet braucht WebGL 2, das in diesem Browser fehlt oder ausgeschaltet ist. Versuche es mit einer aktuellen Version von Chrome, Firefox oder Safari.',
    failed: 'Quintet konnte nicht geladen werden. Prüfe deine Verbindung und versuche es erneut.',
    'lost-graphics': 'Der Browser entzieht Quintet immer wieder die Grafik. Schließe andere Tabs oder Apps und versuche es erneut.',
  },
  it: {
    loading: 'Caricamento',
    retry: 'Riprova',
    'no-webgl': 'Quintet richiede WebGL 2, che in questo browser manca o è disattivato. Prova una versione recente di Chrome, Firefox o Safari.',
    failed: 'Impossibile caricare Quintet. Controlla la connessione e riprova.',
    'lost-graphics': 'Il browser continua a interrompere la grafica di Quintet. Chiudi altre schede o app e riprova.',
  },
  pt: {
    loading: 'Carregando',
    retry: 'Tentar de novo',
    'no-webgl': 'O Quintet precisa de WebGL 2, que este navegador não tem ou desativou. Experimente uma versão recente do Chrome, Firefox ou Safari.',
    failed: 'Não foi possível carregar o Quintet. Verifique a sua conexão e tente de novo.',
    'lost-graphics': 'O navegador interrompe repetidamente os gráficos do Quintet. Feche outras abas ou aplicativos e tente de novo.',
  },
  tr: {
    loading: 'Yükleniyor',
    retry: 'Yeniden dene',
    'no-webgl': 'Quintet için WebGL 2 gerekiyor, ancak bu tarayıcıda yok ya da kapalı. Güncel bir Chrome, Firefox veya Safari dene.',
    failed: 'Quintet yüklenemedi. Bağlantını kontrol edip yeniden dene.',
    'lost-graphics': 'Tarayıcı Quintet’in grafiklerini sürekli kapatıyor. Başka sekmeleri veya uygulamaları kapatıp yeniden dene.',
  },
  ru: {
    loading: 'Загрузка',
    retry: 'Повторить',
    'no-webgl': 'Для Quintet нужен WebGL 2, но в этом браузере его нет или он отключён. Попробуйте свежую версию Chrome, Firefox или Safari.',
    failed: 'Не удалось загрузить Quintet. Проверьте подключение и повторите попытку.',
    'lost-graphics': 'Браузер постоянно отключает графику Quintet. Закройте другие вкладки или приложения и повторите попытку.',
  },
};

/**
 * Puts `sentence` on `node` in the player's language, unless that is English.
 *
 * @param {HTMLElement} node
 * @param {Sentence} sentence
 * @param {'textContent' | 'ariaLabel'} property
 */
export function translate(node, sentence, property = 'textContent') {
  const language = [chosenLanguage(), ...navigator.languages]
    .map(tag => String(tag).split('-')[0].toLowerCase())
    .find(code => code === 'en' || Object.hasOwn(TRANSLATIONS, code));
  if (!language || language === 'en') return;
  node.lang = language;
  node[property] = TRANSLATIONS[language][sentence];
}

/** @returns {unknown} Whatever the settings hold, if storage is open and they can be read. */
function chosenLanguage() {
  try {
    return JSON.parse(localStorage.getItem('quintet/settings') ?? '{}').language;
  } catch {
    return undefined;
  }
}
