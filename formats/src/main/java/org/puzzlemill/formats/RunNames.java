package org.puzzlemill.formats;

import java.nio.file.Path;
import java.util.List;

/** What a run is called if its user does not say. */
public final class RunNames {
  private static final int LONGEST = 150;

  private RunNames() {}

  /** After the first of the inputs, which are paths or addresses in a bucket. */
  public static String of(List<String> inputs) {
    String first = inputs.get(0);
    String name =
        first.equals("-")
            ? "stdin"
            : first.contains("://")
                ? first.replaceFirst("(?s).*/(?=[^/])", "").replace("/", "")
                : String.valueOf(Path.of(first).toAbsolutePath().normalize().getFileName());
    String more = inputs.size() == 1 ? "" : " and " + (inputs.size() - 1) + " more";
    return name.substring(0, Math.min(name.length(), LONGEST)) + more;
  }
}
