-- What both schemas of rocprofv3's database share. One table has a run's suffix and a view, and one only the suffix.
CREATE TABLE rocpd_string_0a1b (id, guid, string);
CREATE VIEW rocpd_string AS SELECT * FROM rocpd_string_0a1b;
INSERT INTO rocpd_string_0a1b VALUES (1, 'run', 'hipLaunchKernel'), (2, 'run', 'roctxRangePushA'),
    (3, 'run', 'MEMORY_COPY_HOST_TO_DEVICE'), (1, 'other run', 'hipFree');
CREATE TABLE rocpd_info_agent_0a1b (id, guid, type, type_index, name, product_name, extdata);
INSERT INTO rocpd_info_agent_0a1b VALUES (0, 'run', 'CPU', 0, 'EPYC', 'EPYC', '{}'),
    (2, 'run', 'GPU', 0, 'gfx942', 'AMD Instinct MI300X', '{"cu_count": 304, "wave_front_size": 64}');
CREATE TABLE rocpd_info_kernel_symbol (id, guid, kernel_name, display_name, arch_vgpr_count, accum_vgpr_count);
INSERT INTO rocpd_info_kernel_symbol VALUES (1, 'run', '_Z5scalePff.kd', 'scale(float*, float)', 24, 8),
    (2, 'run', '__amd_rocclr_fillBufferAligned.kd', NULL, 8, 0), (1, 'other run', 'other.kd', 'other', 1, 1);
CREATE TABLE rocpd_event (id, guid, stack_id, correlation_id, extdata);
INSERT INTO rocpd_event VALUES (1, 'run', 1, 0, '{"message": "step \"one\", \"warm\""}'), (2, 'run', 2, 0, '{}'),
    (3, 'run', 2, 0, '{}'), (4, 'run', 4, 0, '{}');
