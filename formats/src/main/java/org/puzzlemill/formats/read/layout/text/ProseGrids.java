package org.puzzlemill.formats.read.layout.text;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.puzzlemill.formats.read.layout.Lines;
import org.puzzlemill.formats.read.layout.Loose;
import org.puzzlemill.formats.read.layout.LooseItems;
import org.puzzlemill.formats.read.layout.Probe;
import org.puzzlemill.solver.notation.Maps;

/** The grids that stand among the words of a text, such as a prompt or a model's answer. */
public final class ProseGrids {
  private static final int LONGEST = 200_000;

  /** A word or a tag. A run of x's is blanks, and "Row 3" a heading. */
  private static final Pattern WORDS =
      Pattern.compile(
          "</?\\w++>|[{}`]|\\*\\*(?=\\p{L})|(?![Rr]ow \\d|None\\b|null\\b|nan\\b)(?<!\\p{L})\\p{L}(?=[a-z]*[a-wyz])[\\p{L}']++(?:\\*\\*)?[:=]?(?:\\*\\*)?");

  private ProseGrids() {}

  /** Whether a text has a word. */
  public static boolean hasWords(String text) {
    for (int at = 2; at < text.length(); at++) {
      if (isSmallLetter(text.charAt(at)) && isSmallLetter(text.charAt(at - 1))) {
        return true;
      }
    }
    return false;
  }

  private static boolean isSmallLetter(char c) {
    return c >= 'a' && c != 'x' && Character.isLetter(c);
  }

  /** Each as a notation reads it, in the order of the text. Some may be damaged. */
  public static List<String> in(String text, Probe probe) {
    if (text.length() > LONGEST || text.chars().filter(c -> c < 'A' && c > ' ').count() < 8) {
      return List.of();
    }
    List<String> lines =
        WORDS
            .matcher(text)
            .replaceAll("\nwords\n")
            .lines()
            .map(line -> line.strip().replaceFirst("^([^.]{16,})\\.$", "$1"))
            .collect(Collectors.toCollection(ArrayList::new));
    SortedMap<Long, String> found = new TreeMap<>();
    boolean hasRows = GridLayout.recognises(sample(lines), probe);
    for (int at = 0; at < lines.size(); at++) {
      Optional<LineLayout.Parts> parts = LineLayout.split(lines.get(at), probe);
      int cells = parts.map(line -> Maps.cellsOf(line.puzzle()).size()).orElse(0);
      if (parts.isPresent()
          && (cells > GridLayout.LONGEST_ROW
              || (!hasRows && probe.isReadable(parts.get().puzzle())))) {
        found.put(at + 1L, parts.get().puzzle());
        lines.set(at, "words");
      }
    }
    List<String> sample = sample(lines);
    Lines rest = Lines.of(String.join("\n", lines));
    LooseItems items = new Collector(probe, found);
    try {
      Optional<Ruling> ruling = Ruling.of(sample, probe);
      if (ruling.isPresent()) {
        new SheetLayout(ruling.get(), rest, items).read();
      } else {
        new GridLayout(sample, rest, items).read();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return List.copyOf(found.values());
  }

  private static List<String> sample(List<String> lines) {
    return lines.stream()
        .filter(line -> line.length() >= 4 && !line.equals("words") && !Lines.isFiller(line))
        .limit(60)
        .toList();
  }

  private record Collector(Probe probe, Map<Long, String> found) implements LooseItems {
    @Override
    public void add(Loose record) {
      found.put(record.line(), record.puzzle());
    }

    /** One row by itself is a list of digits, as rules have them. */
    @Override
    public void damaged(Loose record, String cause) {
      if (record.puzzle().contains("\n")) {
        found.put(record.line(), cause);
      }
    }

    @Override
    public void skip(long line, String text) {}
  }
}
