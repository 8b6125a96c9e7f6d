package org.puzzlemill.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.regex.Pattern;

/** Puts a star for each value that depends on the clock. An absent value stays absent. */
final class Clockless {
  private static final String NUMBER = "\\d+\\.\\d+(?:E-?\\d+)?";
  private static final String CSV_FIELD = "(?:(?:\"[^\"]*\")+|[^,\"\\n]*),";

  /** {@code sat_millis} follows the index and fifteen more columns. */
  private static final Pattern CSV_MILLIS =
      Pattern.compile("(?m)^(\\d+,(?:" + CSV_FIELD + "){15})" + NUMBER);

  private static final Pattern JSON_TIME =
      Pattern.compile("(\"(?:sat_millis|seconds)\" ?: ?)" + NUMBER);
  private static final Pattern JSON_START =
      Pattern.compile("(\"started\" ?: ?)\"\\d{4}-[\\d-]+T[\\d:.]+Z\"");
  private static final Pattern JSON_STAGES = Pattern.compile("\"stage_seconds\" ?: ?\\{[^}]*}");
  private static final Pattern TEXT_TIME = Pattern.compile("( records? in )\\d+\\.\\d s");
  private static final Pattern TEXT_RATE = Pattern.compile("\\([\\d,]+ a second\\)");

  private Clockless() {}

  static String of(String text) {
    text = CSV_MILLIS.matcher(text).replaceAll("$1*");
    text = JSON_TIME.matcher(text).replaceAll("$1\"*\"");
    text = JSON_START.matcher(text).replaceAll("$1\"*\"");
    text = JSON_STAGES.matcher(text).replaceAll(all -> all.group().replaceAll(NUMBER, "\"*\""));
    text = TEXT_TIME.matcher(text).replaceAll("$1* s");
    return TEXT_RATE.matcher(text).replaceAll("(* a second)");
  }

  static String digest(String text) {
    try {
      return HexFormat.of()
          .formatHex(MessageDigest.getInstance("SHA-256").digest(of(text).getBytes(UTF_8)));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every JVM has SHA-256", e);
    }
  }
}
