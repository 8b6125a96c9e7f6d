package org.puzzlemill.cli;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Input that several tests use. */
public final class SampleTexts {
  public static final String UNIQUE =
      "500600902000105308000000500800001020000003000010920800060500004280000000305000070";
  public static final String MULTIPLE =
      "534678900670095348098340567859760403406853790703904856960537084087409635345086079";

  /** Several kinds, every verdict, and awkward records. */
  public static final List<String> MIXED =
      Stream.of(
              "formats/small-sizes.txt",
              "formats/slitherlink-links.txt",
              "awkward.csv",
              "formats/numberlink-links.txt",
              "formats/numberlink.flow",
              "formats/pencilmarks.txt",
              "formats/satlib.cnf",
              "formats/titled-grids.txt",
              "liars.formula")
          .map(name -> "../fixtures/" + name)
          .toList();

  private SampleTexts() {}

  /** Some lines of the sample corpus. */
  public static String sample(int from, int to) throws IOException {
    return String.join("\n", Files.readAllLines(Cli.fixture("sample.txt")).subList(from, to))
        + "\n";
  }

  /** JSON Lines for several batches, in which only the last record has the field {@code late}. */
  public static String lateField(int count) {
    return IntStream.range(0, count)
        .mapToObj(
            id ->
                "{\"id\": %d, \"puzzle\":\"%s\",  \"source\": \"set %d\", \"rating\": %d%s}\n"
                    .formatted(
                        id,
                        id % 7 == 0 ? MULTIPLE : UNIQUE,
                        id,
                        id % 12,
                        id == count - 1 ? ", \"late\": \"größe\"" : ""))
        .collect(joining());
  }
}
