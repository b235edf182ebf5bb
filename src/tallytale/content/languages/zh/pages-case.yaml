title: Tallytale
