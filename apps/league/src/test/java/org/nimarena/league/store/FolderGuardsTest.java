package org.nimarena.league.store;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class FolderGuardsTest {
    @Test
    void aNetworkDriveIsRefusedAndALocalOneIsNot() {
        Path folder = Path.of("league");

        for (String type : List.of("nfs", "nfs4", "cifs", "smbfs")) {
            assertThatThrownBy(() -> FolderGuards.refuseANetworkDrive(folder, type))
                    .hasMessageContaining("network drive (" + type + ")");
        }
        for (String type : List.of("ext4", "NTFS", "apfs", "overlay")) {
            assertThatCode(() -> FolderGuards.refuseANetworkDrive(folder, type)).doesNotThrowAnyException();
        }
    }
}
