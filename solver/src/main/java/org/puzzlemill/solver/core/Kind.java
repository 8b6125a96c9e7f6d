package org.puzzlemill.solver.core;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * A kind of puzzle. There is one instance for each label, so kinds may be compared with {@code ==}.
 * A genre that has no constant here, such as a plugin's, gets its kind from {@link #of}.
 */
public final class Kind {
  private static final Map<String, Kind> BY_LABEL = new ConcurrentHashMap<>();
  private static final List<Kind> BUILT_IN = new ArrayList<>();

  public static final Kind SUDOKU = builtIn("sudoku");
  public static final Kind SLITHERLINK = builtIn("slitherlink");
  public static final Kind NUMBERLINK = builtIn("numberlink");
  public static final Kind CNF = builtIn("cnf");
  public static final Kind FORMULA = builtIn("formula");
  public static final Kind DIAGONAL = builtIn("diagonal");
  public static final Kind JIGSAW = builtIn("jigsaw");
  public static final Kind KILLER = builtIn("killer");
  public static final Kind VARIANT = builtIn("variant");
  public static final Kind SAMURAI = builtIn("samurai");
  public static final Kind KENKEN = builtIn("kenken");
  public static final Kind KAKURO = builtIn("kakuro");
  public static final Kind NONOGRAM = builtIn("nonogram");
  public static final Kind AKARI = builtIn("akari");
  public static final Kind HITORI = builtIn("hitori");
  public static final Kind NURIKABE = builtIn("nurikabe");
  public static final Kind HEYAWAKE = builtIn("heyawake");
  public static final Kind STARBATTLE = builtIn("starbattle");
  public static final Kind SHIKAKU = builtIn("shikaku");
  public static final Kind HASHI = builtIn("hashi");
  public static final Kind MASYU = builtIn("masyu");
  public static final Kind YAJILIN = builtIn("yajilin");
  public static final Kind SKYSCRAPERS = builtIn("skyscrapers");
  public static final Kind FUTOSHIKI = builtIn("futoshiki");
  public static final Kind EASYASABC = builtIn("easyasabc");
  public static final Kind STR8TS = builtIn("str8ts");
  public static final Kind RIPPLE = builtIn("ripple");
  public static final Kind SUGURU = builtIn("suguru");
  public static final Kind HIDATO = builtIn("hidato");
  public static final Kind GATTAI = builtIn("gattai");
  public static final Kind BINAIRO = builtIn("binairo");
  public static final Kind KAKURASU = builtIn("kakurasu");
  public static final Kind DOMINOSA = builtIn("dominosa");
  public static final Kind TENTS = builtIn("tents");
  public static final Kind BATTLESHIPS = builtIn("battleships");
  public static final Kind MINESWEEPER = builtIn("minesweeper");
  public static final Kind MAGNETS = builtIn("magnets");
  public static final Kind SLANT = builtIn("slant");

  public static final Kind LITS = builtIn("lits");
  public static final Kind NORINORI = builtIn("norinori");
  public static final Kind NURIMISAKI = builtIn("nurimisaki");
  public static final Kind KURODOKO = builtIn("kurodoko");
  public static final Kind TAPA = builtIn("tapa");
  public static final Kind CAVE = builtIn("cave");
  public static final Kind SHIMAGUNI = builtIn("shimaguni");
  public static final Kind CREEK = builtIn("creek");
  public static final Kind NURIMAZE = builtIn("nurimaze");
  public static final Kind SHAKASHAKA = builtIn("shakashaka");
  public static final Kind FILLOMINO = builtIn("fillomino");
  public static final Kind GALAXIES = builtIn("galaxies");
  public static final Kind SASHIGANE = builtIn("sashigane");
  public static final Kind DBCHOCO = builtIn("dbchoco");
  public static final Kind COUNTRY = builtIn("country");
  public static final Kind CASTLEWALL = builtIn("castlewall");
  public static final Kind FIREFLY = builtIn("firefly");

  private final String label;

  private Kind(String label) {
    this.label = label;
  }

  private static Kind builtIn(String label) {
    BUILT_IN.add(of(label));
    return of(label);
  }

  /** Those that have a constant here, in its order. */
  public static List<Kind> builtIn() {
    return List.copyOf(BUILT_IN);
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
