package org.puzzlemill.formats.read.container;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimeFormatTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          General              | NONE
          0.00E+00             | NONE
          0.0 "ms"             | NONE
          0\\s                 | NONE
          [Red]0;[Magenta]-0   | NONE
          0 "[h]"              | NONE
          mm:ss                | MOMENT
          mmm                  | MOMENT
          [$-409]h:mm AM/PM    | MOMENT
          [h]:mm:ss            | ELAPSED
          [ss].00              | ELAPSED
          """)
  void onlyTheCodesOwnLettersMakeATime(String code, TimeFormat format) {
    assertThat(TimeFormat.ofCode(code)).isEqualTo(format);
  }
}
