package org.puzzlemill.formats;

import java.util.regex.Pattern;

/** Which files and folders are left out when a folder or an archive is read. */
public final class HiddenFiles {
  /** Dot files, and what macOS, Spark, Hadoop and a run by splits write beside the data. */
  private static final Pattern HIDDEN =
      Pattern.compile(
          "(?s)\\.(?!\\.?$).*|__MACOSX"
              + "|_(run\\.json|splits\\.bin|manifest\\.json|SUCCESS|metadata|common_metadata|temporary|(committed|started)_[^.]*)");

  private HiddenFiles() {}

  /** {@code name} is one step of a path. */
  public static boolean isHidden(String name) {
    return HIDDEN.matcher(name).matches();
  }
}
