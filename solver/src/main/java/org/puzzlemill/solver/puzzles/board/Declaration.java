package org.puzzlemill.solver.puzzles.board;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.lattice.Turn;
import org.puzzlemill.solver.puzzles.notation.Text;

/**
 * What a genre is called, and what its boards consist of. It does not change once its genre is
 * made.
 */
public final class Declaration {
  String title;
  String summary = "";
  String writing = "";
  final Kind kind;
  final List<Layer<?>> layers;

  /** The same, for the look-up that each of a board's values needs. */
  final Layer<?>[] layerArray;

  final Set<String> names = new HashSet<>();
  final List<String> otherNames = new ArrayList<>();

  /** The layers that read and write rows and links. */
  List<Layer<?>> written;

  /** The layers in the order of a pzprv3 file. */
  List<Layer<?>> filed;

  String linkName = "";
  String linkFlag = "";
  int depth;
  int effort = 1;
  Lattice usualSize = new Lattice(10, 10);
  List<Turn> turns = List.of();
  List<Layer<?>> renamed = List.of();

  /**
   * The kind is the title in small letters, without spaces. The layers are in the order that links
   * and files have them in.
   */
  public Declaration(String title, Layer<?>... layers) {
    this.title = title;
    this.layers = List.of(layers);
    layerArray = layers.clone();
    kind = Kind.of(title.replace(" ", "").toLowerCase(Locale.ROOT));
    written = this.layers;
    filed = this.layers;
    call(title);
  }

  /** A name is found as a whole, and among other words. */
  private void call(String name) {
    names.add(Text.plain(name));
    names.add(String.join("", Text.words(name)));
  }

  /** Its name for people, where that is more than its kind. */
  public Declaration titled(String other) {
    title = other;
    call(other);
    return this;
  }

  /** Its rules in a player's words, for the manual and the printed page. */
  public Declaration ruledBy(String sentences) {
    summary = sentences.strip().replaceAll("\\s+", " ");
    return this;
  }

  /** How its rows are written, in Markdown, for the manual. */
  public Declaration writtenAs(String sentences) {
    writing = sentences.strip().replaceAll("\\s+", " ");
    return this;
  }

  public Declaration alsoCalled(String... others) {
    for (String name : others) {
      call(name);
      otherNames.add(name);
    }
    return this;
  }

  /** Where a pzprv3 file has the layers in another order than a link. */
  public Declaration filedInOrder(Layer<?>... all) {
    filed = List.of(all);
    return this;
  }

  /**
   * Where all layers share a cell's text, this one reads and writes the others too: in rows, links
   * and files.
   */
  public Declaration writtenThrough(Layer<?> one) {
    written = List.of(one);
    filed = written;
    return this;
  }

  /** Its name in the links and files of puzz.link. */
  public Declaration linkedAs(String name) {
    linkName = name;
    names.add(Text.plain(name));
    return this;
  }

  /** The one flag that its links may have. */
  public Declaration withLinkFlag(String flag) {
    linkFlag = flag;
    return this;
  }

  /**
   * What janko.at's records have as their depth under the standard rules. Any other depth is a
   * variant.
   */
  public Declaration withDepth(int usual) {
    depth = usual;
    return this;
  }

  /** Its published boards take this many times as long as other genres' of the same size. */
  public Declaration takingLonger(int factor) {
    effort = factor;
    return this;
  }

  /** The side of a generated board, unless the user says; by default 10. */
  public Declaration usuallySized(int side) {
    return usuallySized(side, side);
  }

  public Declaration usuallySized(int width, int height) {
    usualSize = new Lattice(width, height);
    return this;
  }

  /** Its rules are the same under every rotation and reflection. */
  public Declaration symmetric() {
    turns = Turn.ALL;
    return this;
  }

  public Declaration symmetricUnder(Turn... some) {
    turns = List.of(some);
    return this;
  }

  /**
   * Its rules ask only whether two values of these layers are equal, so the values can be renamed.
   */
  public Declaration renaming(Layer<?>... some) {
    renamed = List.of(some);
    return this;
  }
}
