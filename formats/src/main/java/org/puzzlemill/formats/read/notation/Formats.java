package org.puzzlemill.formats.read.notation;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Option;

/** Every declared format. */
public final class Formats {
  public static final List<Format> ALL =
      List.of(
          new Puzzlekit(),
          new Janko(),
          new SadMan(),
          new Ipuz(),
          new Pzprv3(),
          new FPuzzles(),
          IssFiles.ONE_PUZZLE,
          IssFiles.LINES,
          new PuzzLinks(),
          new TathamIds(),
          new Non(),
          new Nin(),
          new Mk(),
          new Webpbn(),
          new OpenSudoku());

  private static final List<String> NAMES = ALL.stream().map(Format::name).toList();

  public static final Option<Format> OPTION =
      new Option<>(
          "format",
          String.join("|", NAMES),
          null,
          "The format, where a file fits more than one, or shows none.",
          Formats::named);

  private Formats() {}

  private static Format named(String name) {
    return ALL.stream()
        .filter(format -> format.name().equalsIgnoreCase(name.strip()))
        .findFirst()
        .orElseThrow(() -> new BadInputException("expected one of " + String.join(", ", NAMES)));
  }

  /** The one that fits. Of several, the user must have chosen one. */
  public static Optional<Format> fitting(Predicate<Format> fits, Optional<Format> chosen) {
    List<Format> fitting = ALL.stream().filter(fits).toList();
    if (fitting.size() > 1 && chosen.filter(fitting::contains).isEmpty()) {
      String names = fitting.stream().map(Format::name).collect(joining(" or "));
      throw BadInputException.ambiguous("this could be " + names + "; say which with --format");
    }
    return fitting.size() > 1 ? chosen : fitting.stream().findFirst();
  }
}
