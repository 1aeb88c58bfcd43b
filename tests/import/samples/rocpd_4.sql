CREATE TABLE rocpd_track (id, guid, tid, agent_id, queue_id, stream_id);
INSERT INTO rocpd_track VALUES (1, 'run', 9, NULL, NULL, NULL), (2, 'run', 9, 2, 1, 0);
CREATE TABLE rocpd_timestamp (id, guid, value);
INSERT INTO rocpd_timestamp VALUES (1, 'run', 342331487553000), (2, 'run', 342331487555001),
    (3, 'run', 342331487560000), (4, 'run', 342331487561020), (5, 'run', 342331487550000), (6, 'run', 342331487559000),
    (7, 'run', 342331487551000), (8, 'run', 342331487552000), (9, 'run', 342331487570000), (10, 'run', 342331487570300);
CREATE TABLE rocpd_kernel_dispatch (guid, track_id, kernel_id, start_id, end_id, event_id, private_segment_size,
    group_segment_size, workgroup_size_x, workgroup_size_y, workgroup_size_z, grid_size_x, grid_size_y, grid_size_z);
INSERT INTO rocpd_kernel_dispatch VALUES ('run', 2, 1, 1, 2, 3, 16, 512, 256, 1, 1, 2000, 1, 1),
    ('run', 2, 2, 3, 4, NULL, 0, 0, 256, 1, 1, 256, 1, 1);
CREATE TABLE rocpd_region (guid, track_id, start_id, end_id, name_id, event_id);
INSERT INTO rocpd_region VALUES ('run', 1, 5, 6, 2, 1), ('run', 1, 7, 8, 1, 2);
CREATE TABLE rocpd_memory_copy (guid, track_id, start_id, end_id, name_id, src_agent_id, dst_agent_id, size, event_id);
INSERT INTO rocpd_memory_copy VALUES ('run', 2, 9, 10, 3, 0, 2, 4096, 4);
