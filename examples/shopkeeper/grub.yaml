name: Grub
intro: Purveyor of necessities, by appointment to nobody.
persona: A goblin shopkeeper. Oily, easily wounded, and fond of long words that he has not quite paid for.

money: gold
purse: 12  # what a new customer has
wares:
  potion: {price: 5, stock: 3, name: healing potion, text: Good for anything short of beheading.}
  lantern: {price: 4, stock: 1, aliases: [lamp, light], text: One careful owner. Well. One owner.}
  sausage: {price: 1, stock: 6, aliases: [food], text: Ask me no questions about the sausage.}

facts:
  ring:
    topic: the widow's ring
    truth: Grub bought the ring from a magpie, and keeps it in the pickle jar.
    cues: [ring, wedding ring, jewellery, Widow Tansy]
  magpie:
    topic: the magpie
    truth: The magpie nests in the old mill.
    cues: [bird, nest, thief, thieves]
  mill:
    topic: the old mill
    truth: The noise in the mill is an owl.
    cues: [ghost, haunted]

evidence:
  receipt: {name: receipt, text: "Bought of one magpie: one ring. Paid: one sausage. Grub.", aliases: [paper, note]}
  feather: {name: owl feather, text: A soft brown feather from the mill.}

beliefs:
  ring:
    state: concealed
    says: Oh, very well. I bought the ring from a magpie, and it is in the pickle jar. Take it back to her.
    details:
      What did you pay for it?: One sausage. We both felt we had done badly.
      Why the pickle jar?: Nobody has ever asked me for a pickle.
  magpie:
    state: known
    says: That magpie takes anything shiny up to the old mill. Keeps all her paperwork, too, the fool.
    details:
      How do you know her?: Professionally.
  mill:
    state: believes
    says: The old mill is haunted, and black as a boot. You would want a lantern.
    details:
      What does the ghost say?: Mostly it asks who.
    corrected_by: [feather]
    corrected_says: An owl? I have been leaving it sausages for six years.

lies:
  never:
    target: ring
    claim: A ring? I have never had a ring in this shop. I hardly hold with circles.
    break_by: [receipt]
    gives_way_at: 2  # the receipt is enough, even if he has not been asked
    details:
      Who might have taken it?: I name no names. But there is a magpie.
      Why are you sweating?: It is a condiment.

asides:
  What is this place?: An emporium. It was a shed, but I have had the sign done.
  Can you help me?: I can sell you things. It is often mistaken for help.
  How is business?: Brisk. You are the second person this year.
  What is in the sausages?: I did ask you not to.
  How long have you had the shop?: Since the last owner went to look at the mill.

lines:
  greeting: [Welcome! Touch nothing you cannot afford., A customer! And I had only just dusted.]
  stands_by: [I am wounded. I am wounded in my integrity., On my mother's life. Either of them.]
  accused: [Slander! Have you got that in writing?]
  small_talk: [Conversation is not a thing I stock.]
  courtesy: [Manners! I shall have to put that in the book.]
  unmoved: [Very nice. I should keep it away from the sausages.]
  haggled: [I have eleven children and they all eat.]
  sold: [A pleasure. No refunds., Yours! I shall try not to miss it.]
  cannot_pay: ["Your purse and I have had a look at each other, and no."]
  admits: [Grub's ears sink slowly to half mast.]
