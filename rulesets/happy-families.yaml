language: en
title:
  nb: Glade familier
  nn: Glade familiar
  sv: Glada familjer
  da: Glade familier
  en: Happy Families
  de: Fröhliche Familien
players: 3-6
look: {theme: classic}
terms:
  call: {nb: Ikke hjemme!, nn: Ikkje heime!, sv: Inte hemma!, da: Ikke hjemme!, en: Not at home!, de: Nicht zu Hause!}
  ask:
    nb: "Er {} hjemme?"
    nn: "Er {} heime?"
    sv: "Är {} hemma?"
    da: "Er {} hjemme?"
    en: "Is {} at home?"
    de: "Ist {} zu Hause?"
  set:
    4:
      one: {nb: hel familie, nn: heil familie, sv: hel familj, da: hel familie, en: happy family, de: Quartett}
      a:
        nb: en hel familie
        nn: ein heil familie
        sv: en hel familj
        da: en hel familie
        en: a happy family
        de: ein Quartett
      many:
        nb: hele familier
        nn: heile familiar
        sv: hela familjer
        da: hele familier
        en: happy families
        de: Quartette
rules:
  deal: all
  ask_for: card
  after_miss: asked
intro:
  nb: Et gammelt britisk barnespill, her med elleve familier vi har funnet på selv.
  nn: Eit gammalt britisk barnespel, her med elleve familiar vi har funne på sjølve.
  sv: Ett gammalt brittiskt barnspel, här med elva familjer som vi har hittat på själva.
  da: Et gammelt britisk børnespil, her med elleve familier, vi selv har fundet på.
  en: An old British children’s game, here with eleven families of our own making.
  de: Ein altes britisches Kinderspiel, hier mit elf selbst erfundenen Familien.
sources:
  nb: Reglene følger artikkelen «Happy Families» på engelsk Wikipedia.
  nn: Reglane følgjer artikkelen «Happy Families» på engelsk Wikipedia.
  sv: Reglerna följer artikeln ”Happy Families” på engelska Wikipedia.
  da: Reglerne følger artiklen »Happy Families« på engelsk Wikipedia.
  en: The rules follow Wikipedia’s article “Happy Families”.
  de: Die Regeln folgen dem Artikel „Happy Families“ der englischen Wikipedia.

examples:
  - title: {nb: På besøk, nn: På besøk, sv: På besök, da: På besøg, en: Paying a call, de: Zu Besuch}
    hands:
      You: [Mr Crumb, Mrs Crumb, Miss Crumb, Mr Hook]
      Anna: [Mrs Hook, Miss Hook]
      Ben: [Master Crumb, Master Hook]
    stock: []
    steps:
      - {ask: Ben, for: Master Crumb, gets: [Master Crumb], lays: [Crumb], next: You}
      - {ask: Ben, for: Miss Hook, gets: [], next: Ben}

deck:
  families:
    Crumb:
      name: {en: Crumb, nb: Smule, nn: Smule, sv: Smula, da: Krumme, de: Krümel}
      symbol: 🥨
      colour: "#9c5410"
      cards:
        - symbol: 👨‍🍳🍞
          name: {en: Mr Crumb, nb: Far Smule, nn: Far Smule, sv: Pappa Smula, da: Far Krumme, de: Vater Krümel}
        - symbol: 👩‍🍳🎂
          name: {en: Mrs Crumb, nb: Mor Smule, nn: Mor Smule, sv: Mamma Smula, da: Mor Krumme, de: Mutter Krümel}
        - symbol: 👦🥐
          name: {en: Master Crumb, nb: Bror Smule, nn: Bror Smule, sv: Bror Smula, da: Bror Krumme, de: Sohn Krümel}
        - symbol: 👧🍪
          name: {en: Miss Crumb, nb: Søster Smule, nn: Syster Smule, sv: Syster Smula, da: Søster Krumme, de: Tochter Krümel}
    Hook:
      name: {en: Hook, nb: Krok, nn: Krok, sv: Krok, da: Krog, de: Haken}
      symbol: 🎣
      colour: "#0b7285"
      cards:
        - symbol: 🧔🏻‍♂️🐟
          name: {en: Mr Hook, nb: Far Krok, nn: Far Krok, sv: Pappa Krok, da: Far Krog, de: Vater Haken}
        - symbol: 👩🏻‍🦰🦞
          name: {en: Mrs Hook, nb: Mor Krok, nn: Mor Krok, sv: Mamma Krok, da: Mor Krog, de: Mutter Haken}
        - symbol: 👦🏻🦀
          name: {en: Master Hook, nb: Bror Krok, nn: Bror Krok, sv: Bror Krok, da: Bror Krog, de: Sohn Haken}
        - symbol: 👧🏻🐙
          name: {en: Miss Hook, nb: Søster Krok, nn: Syster Krok, sv: Syster Krok, da: Søster Krog, de: Tochter Haken}
    Plank:
      name: {en: Plank, nb: Planke, nn: Planke, sv: Planka, da: Planke, de: Brett}
      symbol: 🔨
      colour: "#5c5f66"
      cards:
        - symbol: 👷🏽‍♂️🪚
          name: {en: Mr Plank, nb: Far Planke, nn: Far Planke, sv: Pappa Planka, da: Far Planke, de: Vater Brett}
        - symbol: 👷🏽‍♀️🪜
          name: {en: Mrs Plank, nb: Mor Planke, nn: Mor Planke, sv: Mamma Planka, da: Mor Planke, de: Mutter Brett}
        - symbol: 👦🏽🪵
          name: {en: Master Plank, nb: Bror Planke, nn: Bror Planke, sv: Bror Planka, da: Bror Planke, de: Sohn Brett}
        - symbol: 👧🏽🪑
          name: {en: Miss Plank, nb: Søster Planke, nn: Syster Planke, sv: Syster Planka, da: Søster Planke, de: Tochter Brett}
    Tulip:
      name: {en: Tulip, nb: Tulipan, nn: Tulipan, sv: Tulpan, da: Tulipan, de: Tulpe}
      symbol: 🌷
      colour: "#c2255c"
      cards:
        - symbol: 👴🏼🌻
          name: {en: Mr Tulip, nb: Far Tulipan, nn: Far Tulipan, sv: Pappa Tulpan, da: Far Tulipan, de: Vater Tulpe}
        - symbol: 👵🏼🌹
          name: {en: Mrs Tulip, nb: Mor Tulipan, nn: Mor Tulipan, sv: Mamma Tulpan, da: Mor Tulipan, de: Mutter Tulpe}
        - symbol: 👦🏼🌵
          name: {en: Master Tulip, nb: Bror Tulipan, nn: Bror Tulipan, sv: Bror Tulpan, da: Bror Tulipan, de: Sohn Tulpe}
        - symbol: 👧🏼🍀
          name: {en: Miss Tulip, nb: Søster Tulipan, nn: Syster Tulipan, sv: Syster Tulpan, da: Søster Tulipan, de: Tochter Tulpe}
    Stitch:
      name: {en: Stitch, nb: Sting, nn: Sting, sv: Stygn, da: Tråd, de: Faden}
      symbol: 🧵
      colour: "#7048b6"
      cards:
        - symbol: 🤵🏾‍♂️✂️
          name: {en: Mr Stitch, nb: Far Sting, nn: Far Sting, sv: Pappa Stygn, da: Far Tråd, de: Vater Faden}
        - symbol: 👩🏾‍🦳👗
          name: {en: Mrs Stitch, nb: Mor Sting, nn: Mor Sting, sv: Mamma Stygn, da: Mor Tråd, de: Mutter Faden}
        - symbol: 👦🏾🧦
          name: {en: Master Stitch, nb: Bror Sting, nn: Bror Sting, sv: Bror Stygn, da: Bror Tråd, de: Sohn Faden}
        - symbol: 👧🏾🧶
          name: {en: Miss Stitch, nb: Søster Sting, nn: Syster Sting, sv: Syster Stygn, da: Søster Tråd, de: Tochter Faden}
    Furrow:
      name: {en: Furrow, nb: Åker, nn: Åker, sv: Åker, da: Ager, de: Acker}
      symbol: 🚜
      colour: "#237032"
      cards:
        - symbol: 👨🏼‍🌾🐄
          name: {en: Mr Furrow, nb: Far Åker, nn: Far Åker, sv: Pappa Åker, da: Far Ager, de: Vater Acker}
        - symbol: 👩🏼‍🌾🐓
          name: {en: Mrs Furrow, nb: Mor Åker, nn: Mor Åker, sv: Mamma Åker, da: Mor Ager, de: Mutter Acker}
        - symbol: 👦🏼🥕
          name: {en: Master Furrow, nb: Bror Åker, nn: Bror Åker, sv: Bror Åker, da: Bror Ager, de: Sohn Acker}
        - symbol: 👧🏼🐑
          name: {en: Miss Furrow, nb: Søster Åker, nn: Syster Åker, sv: Syster Åker, da: Søster Ager, de: Tochter Acker}
    Plaster:
      name: {en: Plaster, nb: Plaster, nn: Plaster, sv: Plåster, da: Plaster, de: Pflaster}
      symbol: 🩹
      colour: "#c92a2a"
      cards:
        - symbol: 👨🏿‍⚕️🌡️
          name: {en: Mr Plaster, nb: Far Plaster, nn: Far Plaster, sv: Pappa Plåster, da: Far Plaster, de: Vater Pflaster}
        - symbol: 👩🏿‍⚕️💊
          name: {en: Mrs Plaster, nb: Mor Plaster, nn: Mor Plaster, sv: Mamma Plåster, da: Mor Plaster, de: Mutter Pflaster}
        - symbol: 👦🏿🚑
          name: {en: Master Plaster, nb: Bror Plaster, nn: Bror Plaster, sv: Bror Plåster, da: Bror Plaster, de: Sohn Pflaster}
        - symbol: 👧🏿🧸
          name: {en: Miss Plaster, nb: Søster Plaster, nn: Syster Plaster, sv: Syster Plåster, da: Søster Plaster, de: Tochter Pflaster}
    Parcel:
      name: {en: Parcel, nb: Porto, nn: Porto, sv: Porto, da: Porto, de: Porto}
      symbol: 📯
      colour: "#f2b705"
      cards:
        - symbol: 👨🏻‍💼📦
          name: {en: Mr Parcel, nb: Far Porto, nn: Far Porto, sv: Pappa Porto, da: Far Porto, de: Vater Porto}
        - symbol: 👩🏻‍💼✉️
          name: {en: Mrs Parcel, nb: Mor Porto, nn: Mor Porto, sv: Mamma Porto, da: Mor Porto, de: Mutter Porto}
        - symbol: 👦🏻🚲
          name: {en: Master Parcel, nb: Bror Porto, nn: Bror Porto, sv: Bror Porto, da: Bror Porto, de: Sohn Porto}
        - symbol: 👧🏻📮
          name: {en: Miss Parcel, nb: Søster Porto, nn: Syster Porto, sv: Syster Porto, da: Søster Porto, de: Tochter Porto}
    Fiddle:
      name: {en: Fiddle, nb: Fele, nn: Fele, sv: Fiol, da: Violin, de: Geige}
      symbol: 🎻
      colour: "#3b2f2f"
      cards:
        - symbol: 👨🏾‍🎤🎸
          name: {en: Mr Fiddle, nb: Far Fele, nn: Far Fele, sv: Pappa Fiol, da: Far Violin, de: Vater Geige}
        - symbol: 👩🏾‍🎤🎹
          name: {en: Mrs Fiddle, nb: Mor Fele, nn: Mor Fele, sv: Mamma Fiol, da: Mor Violin, de: Mutter Geige}
        - symbol: 👦🏾🥁
          name: {en: Master Fiddle, nb: Bror Fele, nn: Bror Fele, sv: Bror Fiol, da: Bror Violin, de: Sohn Geige}
        - symbol: 👧🏾🎺
          name: {en: Miss Fiddle, nb: Søster Fele, nn: Syster Fele, sv: Syster Fiol, da: Søster Violin, de: Tochter Geige}
    Easel:
      name: {en: Easel, nb: Pensel, nn: Pensel, sv: Pensel, da: Pensel, de: Pinsel}
      symbol: 🎨
      colour: "#e8590c"
      cards:
        - symbol: 👨🏽‍🎨🖼️
          name: {en: Mr Easel, nb: Far Pensel, nn: Far Pensel, sv: Pappa Pensel, da: Far Pensel, de: Vater Pinsel}
        - symbol: 👩🏽‍🎨🌈
          name: {en: Mrs Easel, nb: Mor Pensel, nn: Mor Pensel, sv: Mamma Pensel, da: Mor Pensel, de: Mutter Pinsel}
        - symbol: 👦🏽🖍️
          name: {en: Master Easel, nb: Bror Pensel, nn: Bror Pensel, sv: Bror Pensel, da: Bror Pensel, de: Sohn Pinsel}
        - symbol: 👧🏽🦋
          name: {en: Miss Easel, nb: Søster Pensel, nn: Syster Pensel, sv: Syster Pensel, da: Søster Pensel, de: Tochter Pinsel}
    Anchor:
      name: {en: Anchor, nb: Anker, nn: Anker, sv: Ankare, da: Anker, de: Anker}
      symbol: ⚓
      colour: "#1c3f94"
      cards:
        - symbol: 👨‍✈️🚢
          name: {en: Mr Anchor, nb: Far Anker, nn: Far Anker, sv: Pappa Ankare, da: Far Anker, de: Vater Anker}
        - symbol: 👩‍✈️🧭
          name: {en: Mrs Anchor, nb: Mor Anker, nn: Mor Anker, sv: Mamma Ankare, da: Mor Anker, de: Mutter Anker}
        - symbol: 👦⛵
          name: {en: Master Anchor, nb: Bror Anker, nn: Bror Anker, sv: Bror Ankare, da: Bror Anker, de: Sohn Anker}
        - symbol: 👧🛟
          name: {en: Miss Anchor, nb: Søster Anker, nn: Syster Anker, sv: Syster Ankare, da: Søster Anker, de: Tochter Anker}
