/** Games and books that the tour and several tests open. */

export const LONG_NAMES_GAME = `(;SZ[9]KM[6.5]PB[Honinbo Shusaku, the invincible]BR[4d]PW[井上幻庵因碩]RE[B+2]DT[1846-09-11]RU[House]
  ;B[ee];W[cc];B[ai];W[gg]C[A quiet move, and a sure one.]TR[gg]LB[gc:A][cg:B](;B[gc](;W[cg])(;W[ia]))(;B[cg]))`;
export const COMMENTED_GAME = `(;SZ[9]KM[6.5]RU[Japanese]PB[Kuro]PW[Shiro]RE[W+R]TM[600]GC[The club final.]
  ;B[cc]BL[590];W[gg]WL[570]N[The corner]DO[]AR[cc:gg]LN[ga:ia]SL[ha]DD[ah:bi]
  C[White takes the far corner. Black could now take a third at A, or the firmer B, after which the left side is as good as land.]
  (;B[gc]DD[];W[dg]TB[aa:ba]TW[hh:ii])(;B[cg]N[Firmer]C[Black has the left.];W[gc]))`;
/** Black's three stones at the top are in atari, and Black plays in the corner instead of at D6. */
export const BLUNDER_GAME = `(;SZ[7]KM[7.5]RU[Chinese]RE[W+R]AB[da][ea][fa][dc][dd][de][df][dg][bd]
  AW[ca][ga][eb][fb][ec][ed][ee][ef][eg];B[ag];W[db])`;
/** The second problem does not say which line is right. */
export const BOOK = `(;SZ[9]AB[ai][bh]AW[bi]LB[bi:A]C[Take the stone at A.](;B[ci]C[Well done])(;B[ch];W[ci]C[It runs.]))
  (;SZ[19]AB[ar]AW[as](;B[bs])(;B[br]))`;
/** Black's upper group lives or dies by D8, and the lower one has a false eye. */
export const CORNERS_GAME = `(;SZ[9]AB[ba][da][ab:cb][bi][di][ah:ch][gb:gh]AW[ea:eb][ac:ec][ei][dh:eh][ag:dg][ed:eg])`;
export const AGAINST_COMPUTER = {
  black: { kind: "person" },
  white: { kind: "computer", level: "first-day" },
};
/** Black has the left, White the right, and the last white stone is dead. */
export const WALLED_GAME = "E1 F1 E2 F2 E3 F3 E4 F4 D5 E5 D6 E6 D7 E7 D8 E8 D9 E9 D4 F5 B3 B7";
