package org.nimarena.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nimarena.text.BadInputException;

class MasterTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            local | local
            Local[ 2 ] | local[2]
            local[*,3] | local[*,3]
            spark://127.0.0.1:7077/ | spark://127.0.0.1:7077
            SPARK://one:7077, two:7078 | spark://one:7077,two:7078
            """)
    void isReadGenerously(String typed, String url) {
        assertThat(Master.parse(typed, false).url()).isEqualTo(url);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            '' | is not a master
            local[0] | is not a master
            127.0.0.1:7077 | write spark://HOST:PORT
            spark://127.0.0.1 | needs a host and a port
            spark://127.0.0.1:99999 | needs a host and a port
            spark:// | needs a host and a port
            yarn | spark-submit
            """)
    void aMistakeGetsItsMend(String typed, String mend) {
        assertThatThrownBy(() -> Master.parse(typed, false))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(mend);
    }

    @Test
    void sparkSubmitMayNameAnyClusterManager() {
        assertThat(Master.parse("yarn", true).isOnThisMachine()).isFalse();
    }

    @Test
    void oneOfSeveralMastersMustListen() throws IOException {
        String closed;
        try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            closed = "spark://127.0.0.1:" + server.getLocalPort();
        }
        assertThatThrownBy(Master.parse(closed, false)::checkReachable).hasMessageContaining("can't be reached");
        try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            Master both = Master.parse(closed + ",127.0.0.1:" + server.getLocalPort(), false);
            both.checkReachable();
            assertThat(both.isOnThisMachine()).isTrue();
        }
    }
}
