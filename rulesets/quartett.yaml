language: de
title: {nb: Kvartett, nn: Kvartett, sv: Kvartett, da: Firkort, en: Quartets, de: Quartett}
players: 2-6
look: {theme: classic}
terms:
  call: {nb: Dessverre!, nn: Dessverre!, sv: Tyvärr!, da: Desværre!, en: "Sorry, no!", de: Hab ich nicht!}
  stock: {nb: bunken, nn: bunken, sv: högen, da: bunken, en: the pile, de: der Stapel}
  set:
    4:
      one: {nb: kvartett, nn: kvartett, sv: kvartett, da: firkort, en: quartet, de: Quartett}
      a: {nb: en kvartett, nn: ein kvartett, sv: en kvartett, da: et firkort, en: a quartet, de: ein Quartett}
      many: {nb: kvartetter, nn: kvartettar, sv: kvartetter, da: firkort, en: quartets, de: Quartette}
rules:
  deal: {2: 10, 3-6: all}
  ask_for: card
  after_miss: asked
  refill_when: at_once
intro:
  nb: Den tyske klassikeren, her med en kortstokk vi har laget selv.
  nn: Den tyske klassikaren, her med ein kortstokk vi har laga sjølve.
  sv: Den tyska klassikern, här med en kortlek som vi har gjort själva.
  da: Den tyske klassiker, her med kort, vi selv har lavet.
  en: The German classic, here with a deck of our own making.
  de: Der Klassiker aus dem Kinderzimmer, hier mit selbst entworfenen Karten.
sources:
  nb: Reglene følger Quartett på de tyske sidene til Pagat og Wikipedia, med en bunke bare når dere er to.
  nn: Reglane følgjer Quartett på dei tyske sidene til Pagat og Wikipedia, med ein bunke berre når de er to.
  sv: Reglerna följer Quartett på Pagats och Wikipedias tyska sidor, med en hög bara när ni är två.
  da: Reglerne følger Quartett på Pagats og Wikipedias tyske sider, med en bunke kun når I er to.
  en: The rules follow Quartett on the German pages of Pagat and Wikipedia, with a pile only for two players.
  de: Die Regeln folgen den deutschen Seiten von Pagat und Wikipedia. Einen Stapel gibt es nur zu zweit.

examples:
  - title:
      nb: Hvem har ugla?
      nn: Kven har ugla?
      sv: Vem har ugglan?
      da: Hvem har uglen?
      en: Who has the owl?
      de: Wer hat die Eule?
    hands:
      Du: [Fuchs, Igel, Hirsch, Wal]
      Lena: [Krabbe, Hai]
      Paul: [Eule, Delfin]
    stock: []
    steps:
      - {ask: Paul, for: Eule, gets: [Eule], lays: [Wald], next: Du}
      - {ask: Paul, for: Hai, gets: [], next: Paul}

deck:
  numbers: true
  families:
    Bauernhof:
      name: {de: Bauernhof, nb: Gården, nn: Garden, sv: Gården, da: Gården, en: Farm}
      symbol: 🚜
      colour: "#c92a2a"
      cards:
        - {symbol: 🐄, name: {de: Kuh, nb: Ku, nn: Ku, sv: Ko, da: Ko, en: Cow}}
        - {symbol: 🐑, name: {de: Schaf, nb: Sau, nn: Sau, sv: Får, da: Får, en: Sheep}}
        - {symbol: 🐖, name: {de: Schwein, nb: Gris, nn: Gris, sv: Gris, da: Gris, en: Pig}}
        - {symbol: 🐓, name: {de: Hahn, nb: Hane, nn: Hane, sv: Tupp, da: Hane, en: Rooster}}
    Wald:
      name: {de: Wald, nb: Skogen, nn: Skogen, sv: Skogen, da: Skoven, en: Forest}
      symbol: 🌲
      colour: "#2b7a3e"
      cards:
        - {symbol: 🦊, name: {de: Fuchs, nb: Rev, nn: Rev, sv: Räv, da: Ræv, en: Fox}}
        - {symbol: 🦔, name: {de: Igel, nb: Pinnsvin, nn: Piggsvin, sv: Igelkott, da: Pindsvin, en: Hedgehog}}
        - {symbol: 🦉, name: {de: Eule, nb: Ugle, nn: Ugle, sv: Uggla, da: Ugle, en: Owl}}
        - {symbol: 🦌, name: {de: Hirsch, nb: Hjort, nn: Hjort, sv: Hjort, da: Hjort, en: Deer}}
    Meer:
      name: {de: Meer, nb: Havet, nn: Havet, sv: Havet, da: Havet, en: Sea}
      symbol: 🌊
      colour: "#1864ab"
      cards:
        - {symbol: 🐋, name: {de: Wal, nb: Hval, nn: Kval, sv: Val, da: Hval, en: Whale}}
        - {symbol: 🦀, name: {de: Krabbe, nb: Krabbe, nn: Krabbe, sv: Krabba, da: Krabbe, en: Crab}}
        - {symbol: 🦈, name: {de: Hai, nb: Hai, nn: Hai, sv: Haj, da: Haj, en: Shark}}
        - {symbol: 🐬, name: {de: Delfin, nb: Delfin, nn: Delfin, sv: Delfin, da: Delfin, en: Dolphin}}
    Savanne:
      name: {de: Savanne, nb: Savannen, nn: Savannen, sv: Savannen, da: Savannen, en: Savanna}
      symbol: 🌴
      colour: "#e8790c"
      cards:
        - {symbol: 🦁, name: {de: Löwe, nb: Løve, nn: Løve, sv: Lejon, da: Løve, en: Lion}}
        - {symbol: 🦒, name: {de: Giraffe, nb: Sjiraff, nn: Sjiraff, sv: Giraff, da: Giraf, en: Giraffe}}
        - {symbol: 🦓, name: {de: Zebra, nb: Sebra, nn: Sebra, sv: Zebra, da: Zebra, en: Zebra}}
        - {symbol: 🐘, name: {de: Elefant, nb: Elefant, nn: Elefant, sv: Elefant, da: Elefant, en: Elephant}}
    Wiese:
      name: {de: Wiese, nb: Enga, nn: Enga, sv: Ängen, da: Engen, en: Meadow}
      symbol: 🌼
      colour: "#f2c010"
      cards:
        - {symbol: 🐝, name: {de: Biene, nb: Bie, nn: Bie, sv: Bi, da: Bi, en: Bee}}
        - {symbol: 🐌, name: {de: Schnecke, nb: Snegl, nn: Snigel, sv: Snigel, da: Snegl, en: Snail}}
        - {symbol: 🐜, name: {de: Ameise, nb: Maur, nn: Maur, sv: Myra, da: Myre, en: Ant}}
        - {symbol: 🐞, name: {de: Käfer, nb: Marihøne, nn: Marihøne, sv: Nyckelpiga, da: Mariehøne, en: Ladybird}}
    Obst:
      name: {de: Obst, nb: Frukt, nn: Frukt, sv: Frukt, da: Frugt, en: Fruit}
      symbol: 🧺
      colour: "#c2257c"
      cards:
        - {symbol: 🍎, name: {de: Apfel, nb: Eple, nn: Eple, sv: Äpple, da: Æble, en: Apple}}
        - {symbol: 🍐, name: {de: Birne, nb: Pære, nn: Pære, sv: Päron, da: Pære, en: Pear}}
        - {symbol: 🍒, name: {de: Kirsche, nb: Kirsebær, nn: Kirsebær, sv: Körsbär, da: Kirsebær, en: Cherry}}
        - {symbol: 🍌, name: {de: Banane, nb: Banan, nn: Banan, sv: Banan, da: Banan, en: Banana}}
    Verkehr:
      name: {de: Verkehr, nb: Trafikk, nn: Trafikk, sv: Trafik, da: Trafik, en: Traffic}
      symbol: 🚦
      colour: "#495057"
      cards:
        - {symbol: 🚲, name: {de: Fahrrad, nb: Sykkel, nn: Sykkel, sv: Cykel, da: Cykel, en: Bicycle}}
        - {symbol: 🚌, name: {de: Bus, nb: Buss, nn: Buss, sv: Buss, da: Bus, en: Bus}}
        - {symbol: 🚂, name: {de: Zug, nb: Tog, nn: Tog, sv: Tåg, da: Tog, en: Train}}
        - {symbol: ⛵, name: {de: Boot, nb: Båt, nn: Båt, sv: Båt, da: Båd, en: Boat}}
    Musik:
      name: {de: Musik, nb: Musikk, nn: Musikk, sv: Musik, da: Musik, en: Music}
      symbol: 🎵
      colour: "#7048b6"
      cards:
        - {symbol: 🎻, name: {de: Geige, nb: Fiolin, nn: Fiolin, sv: Fiol, da: Violin, en: Violin}}
        - {symbol: 🥁, name: {de: Trommel, nb: Tromme, nn: Tromme, sv: Trumma, da: Tromme, en: Drum}}
        - {symbol: 🎺, name: {de: Trompete, nb: Trompet, nn: Trompet, sv: Trumpet, da: Trompet, en: Trumpet}}
        - {symbol: 🎸, name: {de: Gitarre, nb: Gitar, nn: Gitar, sv: Gitarr, da: Guitar, en: Guitar}}
