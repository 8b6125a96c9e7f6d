package org.puzzlemill.solver.core;

import static java.util.Objects.requireNonNullElse;

import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * A kind of puzzle. There is one instance for each label, so kinds may be compared with {@code ==}.
 * A genre that has no constant here, such as a plugin's, gets its kind from {@link #of}.
 */
public final class Kind {
  private static final Map<String, Kind> BY_LABEL = new ConcurrentHashMap<>();

  public static final Kind SUDOKU = of("sudoku");
  public static final Kind SLITHERLINK = of("slitherlink");
  public static final Kind NUMBERLINK = of("numberlink");
  public static final Kind CNF = of("cnf");
  public static final Kind FORMULA = of("formula");
  public static final Kind DIAGONAL = of("diagonal");
  public static final Kind JIGSAW = of("jigsaw");
  public static final Kind KILLER = of("killer");
  public static final Kind VARIANT = of("variant");
  public static final Kind SAMURAI = of("samurai");
  public static final Kind KENKEN = of("kenken");
  public static final Kind KAKURO = of("kakuro");
  public static final Kind NONOGRAM = of("nonogram");
  public static final Kind AKARI = of("akari");
  public static final Kind HITORI = of("hitori");
  public static final Kind NURIKABE = of("nurikabe");
  public static final Kind HEYAWAKE = of("heyawake");
  public static final Kind STARBATTLE = of("starbattle");
  public static final Kind SHIKAKU = of("shikaku");
  public static final Kind HASHI = of("hashi");
  public static final Kind MASYU = of("masyu");
  public static final Kind YAJILIN = of("yajilin");
  public static final Kind SKYSCRAPERS = of("skyscrapers");
  public static final Kind FUTOSHIKI = of("futoshiki");
  public static final Kind EASYASABC = of("easyasabc");
  public static final Kind STR8TS = of("str8ts");
  public static final Kind RIPPLE = of("ripple");
  public static final Kind SUGURU = of("suguru");
  public static final Kind HIDATO = of("hidato");
  public static final Kind GATTAI = of("gattai");
  public static final Kind BINAIRO = of("binairo");
  public static final Kind KAKURASU = of("kakurasu");
  public static final Kind DOMINOSA = of("dominosa");
  public static final Kind TENTS = of("tents");
  public static final Kind BATTLESHIPS = of("battleships");
  public static final Kind MINESWEEPER = of("minesweeper");
  public static final Kind MAGNETS = of("magnets");
  public static final Kind SLANT = of("slant");

  private final String label;

  private Kind(String label) {
    this.label = label;
  }

  /** The label has small letters and digits. */
  public static Kind of(String label) {
    boolean isPlain = !label.isEmpty();
    for (int at = 0; at < label.length(); at++) {
      char c = label.charAt(at);
      isPlain &= (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9');
    }
    if (!isPlain) {
      throw new BadInputException(
          "a kind's label has only small letters and digits, unlike '" + label + "'");
    }
    Kind fresh = new Kind(label);
    return requireNonNullElse(BY_LABEL.putIfAbsent(label, fresh), fresh);
  }

  /** As in {@code --kind} and in the column {@code kind}. */
  public String label() {
    return label;
  }

  /** The label in capitals. */
  @Override
  public String toString() {
    return label.toUpperCase(Locale.ROOT);
  }
}
