// Fitted by self-play and written by test/bench/lines-tune.js.
import type { WindowWeights } from './shortlist.js';

export const WINDOW_WEIGHTS: WindowWeights = {
  filled: [4, 4, 8, 30, 113, 401],
  blocked: 35,
  joining: 10,
};

/** The network's weights, a character each. */
export const WEIGHTS: string =
  'ggmgn`jedhnbo]mgngmaffkmiiiiiiiiXqjdseco`gmerjdemej_`gkkiiiiiiiigolkpihshnihjhjnkjoliggqfdohlhfqggqknngpjeoijjijkhmffhimibmffggkkilmkhhmhgmkelhljfmikgjijfkihelfgnijdkiohliicjjliljielhnhjljijhnimijhlgoilijgkhmijjkhjgmihjkjihkiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiisnkdgblwskqgjaqwddigsnclLcl`skfbPgg]vrfdOgnburhcfqomcgiwgpqjahgyijmneliolgjkmkgilgjdojfhnfjgjjjdpaffvnh\\ogo^tgr\\mei]pinYhmjlfkhohnjmgjiohkjmglimhlhkgjhmhmikhlgomkljmhiikkhdjiiiilhehflhjjliggkhpmpah^sgolk`h^pedkihemem_mjgangphjjhkjgggkhejlfigkjijlghfmggimekgnikiodjfrgdjofnhijkkjhkghjkkjhkkgmikhikhimifhlniilgihlkdgklsjhjmmcbjkflmkdeglfllm`ehkjkpl^aflgmqkfffqimvmT_gigooqj]hpiiskXjdhhmikfhkkhlhjilmjhlikllpkjpljm`ijlojhl_iinogd_dhkmn|][in_sxagikdbdsilijjjiljiYahashbhjltoddgnipgn\\eikecijhlgkgihjkjmijkiiejikfnhjmigjjbjlfkfjejibjhhjhjhbjhijgfiejhhhhjiiihhflpgiVcbRhriarn_l_a]`cnjeidlmeelbcqiiiiiihihihiiiiiiignmlgmed^slnii';
