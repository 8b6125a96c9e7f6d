package org.puzzlemill.protocol;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.puzzlemill.solver.core.BadInputException;

class ClientSettingsTest {
  @ParameterizedTest
  @ValueSource(strings = {"group.instance.id", "group.id", "transactional.id"})
  void aClientsIdentityIsRefusedByName(String name) {
    Map<String, String> custom = Map.of(name, "mine", "client.id", "mine", "linger.ms", "5");

    assertThatThrownBy(() -> new ClientSettings("127.0.0.1:9092", custom))
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith("--kafka-config must not set " + name + ":");
  }
}
